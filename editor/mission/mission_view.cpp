#include "editor/mission/mission_view.h"

#include "editor/space/key_properties.h"

#include <QLineF>
#include <glm/gtc/quaternion.hpp>

namespace fracas::editor {
namespace {

using namespace dogfight;

constexpr Vec3 kUp{0, 1, 0};
constexpr Argb kGridColour = 0xff2c3558;
constexpr int kGridLines = 10; // on each side of the middle
constexpr float kLeastShipPixels = 30;
constexpr float kMostEnlargement = 30; // beyond it a ship would lie in front of the camera's near plane
constexpr qreal kPickPixels = 18;
constexpr qreal kClickPixels = 4;

void addBrackets(Canvas& canvas, Point middle, float half, Argb colour)
{
    const float arm = half * 0.45F;
    for (const float x : {-1.0F, 1.0F}) {
        for (const float y : {-1.0F, 1.0F}) {
            const Point corner = middle + Point{x, y} * half;
            canvas.emplace_back(Rectangle{{corner.x - (x > 0 ? arm : 0), corner.y - 1, arm, 2}, colour});
            canvas.emplace_back(Rectangle{{corner.x - 1, corner.y - (y > 0 ? arm : 0), 2, arm}, colour});
        }
    }
}

} // namespace

MissionView::MissionView(MissionDocument& document, const Path& selection,
                         std::function<void(const Path&)> select)
    : m_document(document), m_selection(selection), m_select(std::move(select))
{
    setAccessibleName(MissionDocument::tr("The mission in space"));
    setMouseTracking(true);
    describeNudging();
    orbit().closest = 8;
    orbit().furthest = 200'000;
    orbit().yaw = -2.0F;
    frame({});
}

void MissionView::frame(const Path& path)
{
    const Vec3 middle = m_document.middleOf(path);
    float radius = path.size() == ShipDepth ? 0 : 60;
    for (const MissionDocument::PlacedShip& ship : m_document.shipsOf(path))
        radius = std::max(radius, glm::distance(placeOf(*ship.record), middle) * 1.1F +
                                      2 * shapeOf(ship.record->shipClass).length);
    orbit().frame(middle, radius);
    update();
}

// A class may have been changed in another tab.
void MissionView::showEvent(QShowEvent* event)
{
    std::erase_if(m_shapes, [this](const auto& entry) {
        return !m_document.classPath(FileKind::Ship, toQt(entry.first)).startsWith(u':');
    });
    OrbitView::showEvent(event);
}

const ShipShape& MissionView::shapeOf(const std::string& shipClass)
{
    const auto [entry, added] = m_shapes.try_emplace(shipClass);
    if (added) {
        const ShipFile file = leniently(readShip, m_document.classText(FileKind::Ship, toQt(shipClass)));
        entry->second = shapeShip(m_document.modelOf(toQt(shipClass)), static_cast<float>(file.length));
    }
    return entry->second;
}

void MissionView::composeSpace(Space& space, Scene& scene)
{
    const MissionFile& mission = m_document.mission();
    if (!m_backdrop || m_backdrop->first != mission.backdrop)
        m_backdrop.emplace(mission.backdrop, makeBackdrop(mission.backdrop));
    addBackdrop(space, m_backdrop->second);
    drawGrid(space);
    const Vec3 corner{static_cast<float>(mission.boundary)};
    addBoxEdges(space, -corner, corner, mixed(palette::kBad, palette::kInk, 0.45F));
    for (int race = 0; race < std::ssize(mission.races); ++race) {
        const Vec3 foes = middleOfFoes(race);
        for (const MissionDocument::PlacedShip& ship : m_document.shipsOf({race}))
            drawShip(ship, foes, space, scene);
    }
    labelWings(scene);
    scene.noteArea = box().grown(-10);
    scene.addNote(NotePlace::BottomLeft,
                  MissionDocument::tr("One square: %1 units").arg(gridPitch()).toStdString(), palette::kMist);
}

float MissionView::gridPitch() const
{
    return std::pow(10.0F, std::floor(std::log10(orbit().distance / 2)));
}

void MissionView::drawGrid(Space& space) const
{
    const float pitch = gridPitch();
    const float reach = pitch * kGridLines;
    const Vec3 middle = glm::round(orbit().target / pitch) * Vec3{pitch, 0, pitch};
    for (int line = -kGridLines; line <= kGridLines; ++line) {
        const float away = pitch * static_cast<float>(line);
        space.rods.push_back({middle + Vec3{away, 0, -reach}, middle + Vec3{away, 0, reach}, 0, kGridColour});
        space.rods.push_back({middle + Vec3{-reach, 0, away}, middle + Vec3{reach, 0, away}, 0, kGridColour});
    }
}

Vec3 MissionView::middleOfFoes(int race) const
{
    const std::vector<RaceRecord>& races = m_document.mission().races;
    Vec3 sum{0};
    float count = 0;
    for (const MissionDocument::PlacedShip& ship : m_document.shipsOf({})) {
        if (races[ship.path[0]].team != races[race].team) {
            sum += placeOf(*ship.record);
            ++count;
        }
    }
    return count > 0 ? sum / count : Vec3{0, 0, 1e6F};
}

// A ship that would be a speck is drawn nearer to the camera, where it looks larger in the same spot.
void MissionView::drawShip(const MissionDocument::PlacedShip& ship, Vec3 foes, Space& space, Scene& scene)
{
    const Vec3 place = placeOf(*ship.record);
    const std::optional<Point> pixel = space.camera.project(place, box());
    if (!pixel)
        return;
    const ShipShape& shape = shapeOf(ship.record->shipClass);
    const Argb colour = colourOf(m_document.mission().races[ship.path[0]]).rgb();
    const float pixels = shape.length / pixelLengthAt(place);
    const float enlargement = std::clamp(kLeastShipPixels / pixels, 1.0F, kMostEnlargement);
    const Vec3 heading = glm::normalize(foes - place + Vec3{0, 0, 1e-2F});
    addShip(space, shape,
            {glm::mix(space.camera.pose.position, place, 1 / enlargement), glm::quatLookAt(-heading, kUp)},
            {.thrust = 0.2F, .wash = faded(colour, enlargement > 1 ? 0.3F : 0)});
    if (place.y != 0)
        space.rods.push_back({place, place * Vec3{1, 0, 1}, 0, mixed(colour, palette::kInk, 0.4F)});
    const bool selected = isSelected(ship.path);
    addBrackets(scene.hud, *pixel, std::max(kLeastShipPixels, pixels) * 0.62F,
                selected ? palette::kAmber : faded(colour, 0.8F));
}

void MissionView::labelWings(Scene& scene) const
{
    for (int race = 0; const RaceRecord& record : m_document.mission().races) {
        for (int wing = 0; wing < std::ssize(record.wings); ++wing) {
            const std::optional<QPointF> pixel = pixelOf(m_document.middleOf({race, wing}));
            if (!pixel || record.wings[wing].ships.empty())
                continue;
            scene.hud.emplace_back(Label{
                .spans = {{record.wings[wing].name, mixed(colourOf(record).rgb(), kWhite, 0.5F)}},
                .box = {static_cast<float>(pixel->x()) - 100, static_cast<float>(pixel->y()) - 58, 200, 22},
                .size = 14,
                .align = Align::Centre,
                .plate = faded(palette::kInk, 0.6F)});
        }
        ++race;
    }
}

bool MissionView::isSelected(const Path& ship) const
{
    return !m_selection.isEmpty() && ship.first(m_selection.size()) == m_selection;
}

std::optional<Path> MissionView::shipAt(QPointF pixel) const
{
    std::optional<Path> nearest;
    qreal least = 1;
    for (const MissionDocument::PlacedShip& ship : m_document.shipsOf({})) {
        const Vec3 place = placeOf(*ship.record);
        const auto shape = m_shapes.find(ship.record->shipClass);
        const qreal reach = std::max<qreal>(
            kPickPixels, shape == m_shapes.end() ? 0 : shape->second.radius / pixelLengthAt(place));
        const std::optional<QPointF> shown = pixelOf(place);
        if (const qreal away = shown ? QLineF(*shown, pixel).length() / reach : least; away < least) {
            least = away;
            nearest = ship.path;
        }
    }
    return nearest;
}

void MissionView::hover(QPointF pixel)
{
    setCursor(shipAt(pixel) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

bool MissionView::press(QPointF pixel, Qt::KeyboardModifiers keys)
{
    const std::optional<Path> ship = shipAt(pixel);
    if (!ship)
        return false;
    const bool wholeWing = keys.testFlag(Qt::ControlModifier);
    if (wholeWing || !isSelected(*ship))
        m_select(wholeWing ? ship->first(WingDepth) : *ship);
    m_grab = {*ship, m_document.newGesture(), pixel, wholeWing};
    return true;
}

void MissionView::drag(QPointF pixel, Qt::KeyboardModifiers keys)
{
    // An undo may have taken the ship away.
    if (!m_grab || !m_document.sourceOf(m_grab->ship) || !isSelected(m_grab->ship) ||
        (!m_grab->moved && QLineF(m_grab->pixel, pixel).length() < kClickPixels))
        return;
    m_grab->moved = true;
    const Vec3 place = m_document.middleOf(m_grab->ship);
    const bool upright = keys.testFlag(Qt::ShiftModifier);
    const Ray ray = rayThrough(pixel);
    const std::optional<float> hit =
        ray.hitPlane(place, upright ? glm::normalize(ray.direction * Vec3{1, 0, 1}) : kUp);
    if (hit)
        m_document.moveBy(m_selection, glm::round(ray.at(*hit) - place) * (upright ? kUp : Vec3{1} - kUp),
                          m_grab->gesture);
}

bool MissionView::nudge(Vec3 steps, bool repeated)
{
    if (m_selection.isEmpty())
        return false;
    m_nudging = repeated ? m_nudging : m_document.newGesture();
    m_document.moveBy(m_selection, steps * std::max(1.0F, gridPitch() / 10), m_nudging);
    return true;
}

// A click that did not move the selected wing picks one ship of it.
void MissionView::release()
{
    if (const std::optional<Grab> grab = std::exchange(m_grab, std::nullopt); grab && !grab->moved)
        m_select(grab->ship);
}

} // namespace fracas::editor
