// Saves a picture of the liveliest moment of a bot match: for judging the look, and for the launcher's cards.
#include "game/engine/scene/space.h"
#include "tests/engine/render/offscreen.h"
#include "tests/titles/view/rehearsal.h"

#include <QCommandLineParser>
#include <QGuiApplication>
#include <glm/gtc/quaternion.hpp>

using namespace fracas;

namespace {

// Much in the air, and many players, close to the camera.
float liveliness(const Scene& scene)
{
    const auto near = [&](Point place) {
        const Point away = (place - scene.field.centre) * scene.field.cellSize;
        return std::abs(away.x) < scene.field.window.width / 6 &&
               std::abs(away.y) < scene.field.window.height / 6;
    };
    float sprites = 0;
    float players = 0;
    for (const Drawable& drawable : scene.field.sky) {
        if (const auto* sprite = std::get_if<Sprite>(&drawable);
            sprite && !sprite->glows && near(sprite->centre))
            sprites += sprite->zoom * sprite->zoom;
        if (const auto* badge = std::get_if<Badge>(&drawable); badge && near(badge->centre))
            ++players;
    }
    return sprites * players * players;
}

// It is taken a moment after the peak, when an explosion has unfolded.
Scene liveliestScene(Rehearsal& match, Tick ticks)
{
    Scene best = match.scene;
    float peak = 0;
    Tick due = -1;
    for (Tick tick = 0; tick < ticks; ++tick) {
        match.advance();
        if (const float score = liveliness(match.scene); score > peak) {
            peak = score;
            due = tick + 7;
        }
        if (tick == due)
            best = match.scene;
    }
    return best;
}

// Of a game that is all sprites in front of a panel: those, enlarged so that its bottom bar is cut off.
void makeFlatCard(Scene& scene, const ViewContext& context)
{
    constexpr float zoom = 1.12F;
    const Point pivot{context.width / 2, 0};
    for (Canvas* canvas : {&scene.panel.canvas, &scene.hud}) {
        std::erase_if(*canvas,
                      [](const Drawable& drawable) { return !std::holds_alternative<Sprite>(drawable); });
        for (Drawable& drawable : *canvas) {
            auto& sprite = std::get<Sprite>(drawable);
            sprite.centre = pivot + (sprite.centre - pivot) * zoom;
            sprite.size = sprite.size * zoom;
        }
    }
}

// The field alone, closer, with the action right of the middle to leave room for a title.
void makeCard(Scene& scene, const ViewContext& context)
{
    Playfield& field = scene.field;
    if (!field.world && scene.spaces.empty())
        return makeFlatCard(scene, context);
    scene.hud.clear();
    scene.panel = {};
    if (!scene.spaces.empty()) {
        Space space = *scene.spaces.front();
        space.window = {0, 0, context.width, context.height};
        Pose& pose = space.camera.pose;
        if (space.sky)
            pose.rotation *= Rotation(Vec3{-0.06F, 0.26F, 0});
        else
            pose.position += pose.rotation * Vec3{-2.6F, -0.3F, -6.5F};
        for (Flock& flock : space.flocks) {
            // What hangs before the lens belongs to the HUD.
            std::erase_if(flock.places, [&](const Placement& place) {
                return -space.camera.seen(place.pose.position).z < 2 * space.camera.nearest && space.sky;
            });
            Model finest{{flock.model->meshes.front()}, flock.model->radius, flock.model->texture};
            finest.meshes.front().range = space.camera.furthest;
            flock.model = std::make_shared<const Model>(std::move(finest));
        }
        scene.spaces = {std::make_shared<const Space>(std::move(space))};
        return;
    }
    std::erase_if(field.sky,
                  [](const Drawable& drawable) { return !std::holds_alternative<Sprite>(drawable); });
    std::erase_if(field.figures, [](const Drawable& drawable) {
        const auto* sprite = std::get_if<Sprite>(&drawable);
        return sprite && sprite->glows;
    });
    field.window = {0, 0, context.width, context.height};
    field.cellSize = context.width / 17;
    field.centre.x -= context.width / 7 / field.cellSize;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("game", "Which game to play.");
    parser.addPositionalArgument("file", "Where to save the picture.");
    parser.addOptions({{"level", "A built-in level or a file.", "level"},
                       {"seats", "How many bots play.", "count", "8"},
                       {"set", "A setting of the match.", "key=value"},
                       {"seed", "Chooses the match.", "number", "1"},
                       {"seconds", "How long to play.", "seconds", "60"},
                       {"last", "Take the last moment instead of the liveliest."},
                       {"spectate", "Watch without a seat."},
                       {"rival", "What the second player is called.", "name"},
                       {"width", "In logical pixels.", "pixels", "1280"},
                       {"height", "In logical pixels.", "pixels", "720"},
                       {"ratio", "Real pixels for each logical one.", "ratio", "1"},
                       {"card", "Frame it as a card of the launcher."}});
    parser.process(application);
    if (parser.positionalArguments().size() != 2)
        parser.showHelp(2);

    Rehearsal match({parser.positionalArguments()[0], parser.value("level"), parser.value("seats").toInt(),
                     parser.values("set"), parser.value("seed").toULongLong()});
    if (parser.isSet("rival") && match.looks.size() > 1)
        match.looks[1].name = parser.value("rival").toStdString();
    match.context.seat = parser.isSet("spectate") ? kNoSeat : 0;
    match.context.width = parser.value("width").toFloat();
    match.context.height = parser.value("height").toFloat();
    const Tick ticks = qRound(parser.value("seconds").toFloat() * kTicksPerSecond);
    const Tick skipped = parser.isSet("last") ? ticks : 1;
    match.advance(skipped);
    Scene best = liveliestScene(match, ticks - skipped);
    if (parser.isSet("card"))
        makeCard(best, match.context);

    const qreal ratio = parser.value("ratio").toDouble();
    const QString file = parser.positionalArguments()[1];
    const QSize pixels = (QSizeF(match.context.width, match.context.height) * ratio).toSize();
    if (Offscreen().picture(best, pixels, ratio).save(file, nullptr, file.endsWith(".png") ? -1 : 85))
        return 0;
    qCritical("%s cannot be written", qPrintable(file));
    return 1;
}
