// A level of Quickdraw: its scenery, its targets and the waves in which they come.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/int_math.h"
#include "game/engine/core/match.h"

#include <memory>

namespace fracas::gallery {

struct Furnishing;

// The rules measure in pixels of this stage, from its top left corner.
constexpr int kStageWidth = 1280;
constexpr int kStageHeight = 720;
// The foreground hides, and shields, whatever is lower than this.
constexpr int kGround = 610;

constexpr std::size_t kMaxProps = 32;
constexpr std::size_t kMaxKinds = 32;
constexpr std::size_t kMaxWaves = 64;
constexpr int kMaxMagazine = 12;
// How many targets a level may have in the air at once.
constexpr int kMaxCrowd = 32;

// One of the catalogue's by name, or somebody's own file.
struct Drawing {
    std::string name;
    std::shared_ptr<const Image> pixels; // of a file, once the level is loaded from its pack

    bool isFile() const { return name.find('.') != std::string::npos; }
};

// What stands still is cover, in front of the targets. What moves is behind them.
enum class Motion : std::uint8_t { Still, Drift, Spin, Bob, Roll };
constexpr std::array<std::string_view, 5> kMotionNames{"still", "drift", "spin", "bob", "roll"};

struct Prop {
    Drawing drawing;
    const Furnishing* builtIn = nullptr; // what the drawing names, unless it is a file
    int x = kStageWidth / 2;             // of its middle
    int y = kGround + 30;                // of its foot
    int width = 0;                       // 0 for the drawing's own
    Motion motion = Motion::Still;
    int line = 0;

    Vec2i size() const;
    Vec2i centre() const { return {x, y - size().y / 2}; }
    bool covers(Vec2i point) const;
};

struct TargetKind {
    std::string name; // in lower case
    Drawing drawing;
    int frames = 1; // side by side; of three or more, the last two show it hit and falling
    int size = 120;
    int points = 100; // won, or lost if it is forbidden
    bool forbidden = false;
    std::string sound; // when it is hit
    std::string call;  // when it appears
    int line = 0;
};

enum class Path : std::uint8_t { Pop, Flutter, Zigzag, Dive, Hide, Toss, March };
constexpr std::array<std::string_view, 7> kPathNames{"pop",  "flutter", "zigzag", "dive",
                                                     "hide", "toss",    "march"};

// `count` times, `together` targets appear: each time at a moment of chance in the next `every` ticks.
struct Wave {
    int kind = 0;
    Path path = Path::Flutter;
    Tick start = 0;
    int count = 5;
    Tick every = 2 * kTicksPerSecond;
    int together = 1;
    int speed = 100; // percent
    int line = 0;

    Tick end() const { return start + count * every; }
};

struct Booth {
    std::string title;
    std::string motto;
    Drawing backdrop{"farmyard"};
    Drawing foreground; // the backdrop's own, unless the level names another
    std::string music;
    std::string clearedSound = "laugh";
    std::string failedSound = "sad-trombone";
    int quota = 1;
    int shots = 0; // for each player of Arcade; 0 for no limit
    int magazine = 6;
    std::vector<Prop> props;
    std::vector<TargetKind> kinds; // at least one may be shot
    std::vector<Wave> waves;       // at least one

    // Until the last target has appeared.
    Tick length() const;
    // How many targets that may be shot the waves bring.
    int quarry() const;
    // Whether a shot at this place stops short of the targets.
    bool covers(Vec2i point) const;
};

} // namespace fracas::gallery
