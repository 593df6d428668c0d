// The game's screens, each of which knows how it looks and nothing of what leads where.
#pragma once

#include "game/titles/dogfight/ui/sheet.h"
#include "game/titles/dogfight/ui/showroom.h"

namespace fracas::dogfight {

using Action = std::function<void()>;
using Items = std::vector<Menu::Item>;

class Page {
public:
    virtual ~Page() = default;

    virtual Space scenery(const Showroom& showroom, Box window) const { return showroom.parade(window); }
    // `age` is how many seconds it has been shown.
    virtual void draw(const Glass& glass, float age) = 0;

    Menu menu;
    Action back;                   // on Esc
    std::optional<float> lifetime; // if it has one, it goes back after these seconds or on any key or click
    float deafness = 0; // seconds in which keys do nothing, as those of flight may still be hammered
    int backdrop = 0;
    std::string music = "dogfight-menu";
};

// What is told before or after a mission.
struct Dispatch {
    QString above;
    QString heading;
    Argb colour = kText;
    QString text;
    std::vector<std::pair<QString, QString>> facts;
    std::optional<Exhibit> exhibit;
    int backdrop = 0;
};

std::unique_ptr<Page> titlePage();
std::unique_ptr<Page> mainPage();
std::unique_ptr<Page> listPage(const QString& above, const QString& heading, const QString& note);
std::unique_ptr<Page> dispatchPage(Dispatch dispatch);
std::unique_ptr<Page> storyPage();
// Its menu has an item for each exhibit, and then one more.
std::unique_ptr<Page> galleryPage(std::span<const Exhibit> exhibits);
std::unique_ptr<Page> creditsPage();

} // namespace fracas::dogfight
