// The screens that a game has of its own, such as a campaign's menus, and what the app does for them.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/titles/common/ui/ui_input.h"

#include <QVariant>

namespace fracas {

// A match that a game's screens ask for.
struct Bout {
    enum class Audience : std::uint8_t {
        Alone,   // private, and starts at once
        Invited, // starts once `people` are in; those who join need the port and the password
        Lobby,   // hosted like any game from the launcher; the screens hear of it only when the player leaves
    };

    Audience audience = Audience::Alone;
    QString level;                     // built in, or a file; empty for the default
    std::vector<std::string> settings; // each as typed after --set
    std::optional<int> seats;          // by default what the level was made for
    std::optional<int> bots = 0; // none given: one for every free seat. Their skill is the player's choice
    int people = 1;
    QString password;
};

struct Outcome {
    Standings standings;
    Seat seat = kNoSeat;
    std::span<const SeatLook> looks;
    const World& world; // the last confirmed state that was shown
};

// The key of FrontHost::setting that, at 1, has the app frame all that it shows in white, for pointer light
// guns.
constexpr const char* kGunBorderSetting = "display/gunBorder";

// A call never destroys the screens, nor calls back into them, before it has returned.
class FrontHost {
public:
    virtual ~FrontHost() = default;

    // The screens stay until the match begins. The result is the server's port.
    virtual Result<std::uint16_t> host(const Bout& bout) = 0;
    virtual void join(const QString& host, std::uint16_t port, const QString& password) = 0;
    // Gives up what host or join began.
    virtual void cancel() = 0;

    virtual void showControls() = 0;
    virtual void showSettings() = 0;
    virtual void returnToLauncher() = 0;

    virtual QString playerName() const = 0;
    // Kept in the player's settings. A game's own keys begin with its id and a slash.
    virtual QVariant setting(const QString& key) const = 0;
    virtual void setSetting(const QString& key, const QVariant& value) = 0;
};

// Lives from Play on the game's card until returnToLauncher, through the matches in between.
class Front {
public:
    virtual ~Front() = default;

    // Adds to a cleared scene, whose sound is played. The context has no seat or looks; its controls are the
    // game's own actions.
    virtual void present(const ViewContext& context, Scene& scene) = 0;
    virtual void handle(const UiInput& input) = 0;
    // If so, the app hides the pointer.
    virtual bool drawsPointer() const { return false; }

    // The view is the first player's, as wrapView made it.
    virtual void matchBegan(GameView&) {}
    // The screens are shown again. There is no outcome if the match never began or the player left it;
    // `trouble` says why, if it was not their own wish.
    virtual void matchOver(const Outcome* outcome, const QString& trouble) = 0;
};

// A part of a game's story, in paragraphs that are parted by '\n'.
struct Tale {
    QString verdict; // after a match
    QString text;
    QString nextLevel; // with which the story goes on, if any
};

struct TeamLook {
    QString name;
    Argb colour = kWhite;
};

struct FrontInfo {
    std::string game; // GameInfo::id
    std::function<std::unique_ptr<Front>(FrontHost& host)> create;
    // If given, it stands between the app and the first player's view in every match, however that was
    // entered. Of the host it may use the settings.
    std::function<std::unique_ptr<GameView>(std::unique_ptr<GameView> view, FrontHost& host)> wrapView;
    // If given, what the lobby tells of a level; or with `results`, what is told in place of who has won.
    std::function<std::optional<Tale>(const ContentPack&, const MatchSettings&, const Standings* results)>
        tell;
    // If given, a level's teams by their numbers, in place of red and blue.
    std::function<std::vector<TeamLook>(const ContentPack&)> teams;
};

} // namespace fracas
