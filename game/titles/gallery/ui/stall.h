// One of the gallery's own screens, and the fair in which all of them stand.
#pragma once

#include "game/titles/common/ui/front.h"
#include "game/titles/gallery/rules/contest.h"
#include "game/titles/gallery/ui/easel.h"
#include "game/titles/gallery/ui/gun_settings.h"

namespace fracas::gallery {

class Stall;

// What a screen can ask for.
class Fair {
public:
    virtual ~Fair() = default;

    virtual FrontHost& host() = 0;
    // The screen that asks lives until its call has returned.
    virtual void show(std::unique_ptr<Stall> stall) = 0;
    // Alone. The signs are dead until the match is over, which the screen that is shown then hears of.
    virtual void play(const Bout& bout, int carriedScore) = 0;
    virtual void sound(const std::string& effect) = 0;
    // A built-in level, by its place in the game's list.
    virtual const Booth& booth(std::size_t level) = 0;

    virtual GunSettings gun() const = 0;
    virtual void setGun(const GunSettings& gun) = 0;
};

// A frame, for a screen that works a gun by itself.
struct Moment {
    Stage stage;
    Point viewSize;
    bool light = false;
    bool pulled = false; // the trigger of a photodiode gun
    bool calm = false;   // the player has asked for less flashing
};

QString flashingForbidden();

class Stall {
public:
    explicit Stall(Fair& fair) : m_fair(fair) {}
    virtual ~Stall() = default;

    // Between the scenery and the signs.
    virtual void paint(const Easel& easel) = 0;
    // Sees an input before the signs do, with its position on the stage. True if that has used it up.
    virtual bool take(const UiInput&) { return false; }
    // By default to the title.
    virtual void back();
    virtual void matchBegan() {}
    virtual void matchOver(const Outcome*) {}

    // If so, it gets the gun's reports as they come, and after everything else may draw over the scene.
    virtual bool calibrates() const { return false; }
    virtual void measure(const Moment&, Scene&) {}

    std::vector<Sign> signs;
    std::size_t selected = 0;
    std::size_t scenery = 2; // the level whose scenery is behind it: the fairground

protected:
    Sign backSign()
    {
        return {Words::tr("Back"), {}, [this] { back(); }};
    }

    Fair& m_fair;
};

std::unique_ptr<Stall> titleStall(Fair& fair);
// A choice of level, and then Practice or Versus against a bot.
std::unique_ptr<Stall> levelStall(Fair& fair, Mode mode);
std::unique_ptr<Stall> searchStall(Fair& fair);
std::unique_ptr<Stall> arcadeStall(Fair& fair);
std::unique_ptr<Stall> highScoreStall(Fair& fair);
std::unique_ptr<Stall> lightGunStall(Fair& fair);

// A whole run of Arcade is over. After a failure it can be taken up again at that level, with no score.
std::unique_ptr<Stall> runOverStall(Fair& fair, int score, std::size_t level, bool failed);
std::unique_ptr<Stall> briefingStall(Fair& fair, std::size_t level, int score);

std::size_t levelCount();
Bout boutOf(Mode mode, std::size_t level);
// Accuracy, reaction time and the best streak, side by side on the board.
void paintTally(const Easel& easel, float y, const Tally& tally);

} // namespace fracas::gallery
