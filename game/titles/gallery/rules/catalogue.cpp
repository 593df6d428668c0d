#include "game/titles/gallery/rules/catalogue.h"

#include <algorithm>
#include <array>

namespace fracas::gallery {
namespace {

template <class T>
const T* findNamed(std::span<const T> all, std::string_view name)
{
    const auto found = std::ranges::find(all, name, &T::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace

std::span<const std::string_view> sceneries()
{
    static constexpr std::array<std::string_view, 8> all{"farmyard", "pond",      "fairground", "saloon",
                                                         "harbour",  "graveyard", "glacier",    "moon"};
    return all;
}

std::span<const Character> characters()
{
    static constexpr std::array all{
        Character{"hen", "cluck", 0xfffff8ea, true},
        Character{"mole", "boing", 0xff8a6a55},
        Character{"duck", "quack", 0xffffd23f, true},
        Character{"frog", "burp", 0xff6fd66a},
        Character{"pig", "squeak", 0xffffa9c4, true},
        Character{"clown", "honk", 0xffff9038},
        Character{"vulture", "squawk", 0xff5a4a66, true},
        Character{"cactus", "yelp", 0xff4fb860},
        Character{"gull", "squawk", 0xfff4f1e8, true},
        Character{"puffer", "boing", 0xffffb629},
        Character{"ghost", "ghost-wail", 0xffe6f2ff},
        Character{"bat", "bat-squeak", 0xff9a6ae0},
        Character{"penguin", "penguin-honk", 0xff39456b, true},
        Character{"alien", "alien-gibber", 0xff9be84a},
        Character{"saucer", "slide-whistle", 0xffc3cbe0},
        Character{"granny", "yelp", 0xffb879ff, false, true},
        Character{"cow", "honk", 0xfff4f1e8, false, true},
    };
    return all;
}

std::span<const Furnishing> furnishings()
{
    static const std::vector<Furnishing> all{
        {"haystack",
         {240, 190},
         {{12, 186}, {26, 96}, {70, 40}, {120, 24}, {170, 40}, {214, 96}, {228, 186}}},
        {"outhouse", {170, 250}, {{20, 246}, {20, 52}, {85, 14}, {150, 52}, {150, 246}}},
        {"bush", {260, 170}, {{16, 166}, {22, 96}, {76, 42}, {130, 24}, {184, 42}, {238, 96}, {244, 166}}},
        {"stump", {180, 170}, {{20, 166}, {28, 30}, {90, 14}, {152, 30}, {160, 166}}},
        {"tent", {260, 260}, {{22, 256}, {26, 126}, {130, 46}, {234, 126}, {238, 256}}},
        {"drum", {200, 160}, {{10, 156}, {24, 14}, {176, 14}, {190, 156}}},
        {"barrel", {150, 180}, {{22, 176}, {9, 92}, {24, 10}, {126, 10}, {141, 92}, {128, 176}}},
        {"crate", {170, 170}, {{7, 166}, {7, 7}, {163, 7}, {163, 166}}},
        {"wagon", {300, 230}, {{22, 180}, {18, 60}, {56, 18}, {244, 18}, {282, 60}, {278, 180}}},
        {"tombstone", {160, 200}, {{16, 196}, {16, 66}, {42, 22}, {80, 9}, {118, 22}, {144, 66}, {144, 196}}},
        {"pumpkin",
         {210, 180},
         {{50, 172}, {12, 126}, {14, 78}, {56, 38}, {154, 38}, {196, 78}, {198, 126}, {160, 172}}},
        {"igloo", {280, 170}, {{10, 166}, {26, 90}, {76, 30}, {140, 11}, {204, 30}, {254, 90}, {270, 166}}},
        {"ice-block", {170, 190}, {{10, 186}, {14, 22}, {156, 22}, {160, 186}}},
        {"boulder", {230, 170}, {{12, 166}, {20, 80}, {70, 18}, {150, 14}, {208, 72}, {220, 166}}},
        {"capsule", {210, 220}, {{12, 216}, {14, 180}, {72, 42}, {138, 42}, {196, 180}, {198, 216}}},
        {"cloud", {220, 100}, {}, Motion::Drift},
        {"night-cloud", {260, 80}, {}, Motion::Drift},
        {"sails", {200, 200}, {}, Motion::Spin},
        {"big-wheel", {320, 320}, {}, Motion::Spin},
        {"balloons", {110, 170}, {}, Motion::Bob},
        {"tumbleweed", {80, 80}, {}, Motion::Roll},
        {"boat", {170, 130}, {}, Motion::Bob},
        {"satellite", {130, 70}, {}, Motion::Drift},
    };
    return all;
}

const Character* findCharacter(std::string_view name)
{
    return findNamed(characters(), name);
}

const Furnishing* findFurnishing(std::string_view name)
{
    return findNamed(furnishings(), name);
}

} // namespace fracas::gallery
