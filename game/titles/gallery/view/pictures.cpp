#include "game/titles/gallery/view/pictures.h"

#include "game/titles/gallery/rules/catalogue.h"

#include <cmath>
#include <map>

namespace fracas::gallery {
namespace {

constexpr Box kForeground{0, 560, kStageWidth, 100};
constexpr double kFlapsPerSecond = 13;

// An Art's name must outlive the renderer, so these are made once.
Art artOf(std::string_view folder, std::string_view name, int frames = 1)
{
    using Key = std::pair<std::string_view, std::string_view>;
    static const std::map<Key, std::string> files = [] {
        std::map<Key, std::string> all;
        const auto add = [&](std::string_view in, std::string_view each) {
            all[{in, each}] = "gallery/" + std::string(in) + "/" + std::string(each);
        };
        for (const std::string_view scenery : sceneries()) {
            add("backdrops", scenery);
            add("foregrounds", scenery);
        }
        for (const Character& character : characters())
            add("cast", character.name);
        for (const Furnishing& furnishing : furnishings())
            add("props", furnishing.name);
        return all;
    }();
    const auto file = files.find({folder, name});
    return {file == files.end() ? std::string_view() : file->second, frames};
}

Sprite spriteOf(std::string_view folder, const Drawing& drawing, Box box, int frames = 1)
{
    return {.art = artOf(folder, drawing.name, frames),
            .centre = box.centre(),
            .size = {box.width, box.height},
            .pixels = drawing.pixels};
}

int frameOf(int frames, Look look, double seconds)
{
    const int flaps = frames >= 3 ? frames - 2 : frames;
    if (look != Look::Flying)
        return frames < 3 ? 0 : look == Look::Hit ? flaps : flaps + 1;
    // There and back again.
    const int beat =
        static_cast<int>(std::fmod(std::abs(seconds) * kFlapsPerSecond, std::max(1, 2 * flaps - 2)));
    return beat < flaps ? beat : 2 * flaps - 2 - beat;
}

} // namespace

Sprite backdropSprite(const Drawing& drawing)
{
    return spriteOf("backdrops", drawing, kWholeStage);
}

Sprite foregroundSprite(const Drawing& drawing)
{
    return spriteOf("foregrounds", drawing, kForeground);
}

Sprite propSprite(const Prop& prop, double seconds)
{
    const Point size = pointOf(prop.size());
    const Point foot = pointOf({prop.x, prop.y});
    Sprite sprite = spriteOf("props", prop.drawing, {foot.x - size.x / 2, foot.y - size.y, size.x, size.y});
    const auto travel = [&](double speed) {
        const double x = std::fmod(foot.x + size.x + seconds * speed, kStageWidth + 2 * size.x);
        sprite.centre.x = static_cast<float>(x) - size.x;
    };
    switch (prop.motion) {
    case Motion::Still:
        break;
    case Motion::Drift:
        travel(size.x / 14); // what is larger is nearer
        break;
    case Motion::Spin:
        sprite.angle = static_cast<float>(seconds * 90 / size.x);
        break;
    case Motion::Bob:
        sprite.centre.y += static_cast<float>(5 * std::sin(seconds * 1.7 + prop.x));
        sprite.angle = static_cast<float>(0.05 * std::sin(seconds * 1.2 + prop.x));
        break;
    case Motion::Roll:
        travel(110);
        sprite.centre.y -= static_cast<float>(26 * std::abs(std::sin(seconds * 3)));
        sprite.angle = static_cast<float>(seconds * 220 / size.x);
        break;
    }
    return sprite;
}

std::vector<Sprite> propSprites(const Booth& booth, bool cover, double seconds)
{
    std::vector<Sprite> sprites;
    for (const Prop& prop : booth.props) {
        if ((prop.motion == Motion::Still) == cover)
            sprites.push_back(propSprite(prop, seconds));
    }
    return sprites;
}

Sprite targetSprite(const TargetKind& kind, Look look, double seconds, Point centre)
{
    Point size = pointOf({kind.size, kind.size});
    if (const Image* pixels = kind.drawing.pixels.get()) {
        const Point frame = pointOf({std::max(1, pixels->width / kind.frames), pixels->height});
        size = frame * (size.x / std::max(frame.x, frame.y));
    }
    Sprite sprite = spriteOf("cast", kind.drawing, {0, 0, size.x, size.y}, kind.frames);
    sprite.centre = centre;
    sprite.frame = frameOf(kind.frames, look, seconds);
    return sprite;
}

Sprite characterSprite(std::string_view name, Look look, double seconds, Point centre, int size)
{
    return targetSprite({.drawing = {std::string(name)}, .frames = kCharacterFrames, .size = size}, look,
                        seconds, centre);
}

std::vector<Sprite> stillOf(const Booth& booth)
{
    std::vector<Sprite> sprites{backdropSprite(booth.backdrop)};
    for (const bool cover : {false, true})
        std::ranges::move(propSprites(booth, cover, 0), std::back_inserter(sprites));
    constexpr std::array<Point, 3> kPlaces{{{640, 200}, {330, 270}, {930, 250}}};
    for (std::size_t kind = 0; kind < std::min(kPlaces.size(), booth.kinds.size()); ++kind)
        sprites.push_back(targetSprite(booth.kinds[kind], Look::Flying, 0, kPlaces[kind]));
    sprites.push_back(foregroundSprite(booth.foreground));
    return sprites;
}

void drawBars(Canvas& canvas, Point viewSize)
{
    const Box stage = Stage::fitting(viewSize.x, viewSize.y).place(kWholeStage);
    for (const Box bar : {Box{0, 0, stage.x, viewSize.y}, Box{stage.right(), 0, stage.x + 1, viewSize.y},
                          Box{0, 0, viewSize.x, stage.y}, Box{0, stage.bottom(), viewSize.x, stage.y + 1}})
        canvas.emplace_back(Rectangle{bar, palette::kInk});
}

} // namespace fracas::gallery
