#include "game/titles/gallery/rules/paths.h"

namespace fracas::gallery {
namespace {

// A whole life, or a whole leg of it.
constexpr int kWhole = 1 << 14;
// Where the middle of a flying target stays.
constexpr Vec2i kSkyCorner{90, 100};
constexpr Vec2i kSkyFarCorner{kStageWidth - 90, kGround - 110};

// What a path is made from. The generator starts afresh for each pose, and so gives the same numbers.
struct Trip {
    const Booth& booth;
    Random random;
    int progress = 0;
    int size = 0;

    // Which of so many legs it is on, and how far along.
    std::pair<int, int> leg(int legs) const { return {progress * legs / kWhole, progress * legs % kWhole}; }
    // From one side to the other, or the other way round.
    int across(int share, bool leftwards) const
    {
        const int x = (kStageWidth + size) * share / kWhole - size / 2;
        return leftwards ? kStageWidth - x : x;
    }
};

Vec2i between(Vec2i from, Vec2i to, int share)
{
    return from + scaled(to - from, share, kWhole);
}

// In sixteenths of a pixel meanwhile, or the roundings would make it shiver.
Vec2i curve(Vec2i from, Vec2i pull, Vec2i to, int share)
{
    return between(between(from * 16, pull * 16, share), between(pull * 16, to * 16, share), share) / 16;
}

// 0 at both ends, and kWhole in the middle.
int arch(int share)
{
    return 4 * share * (kWhole - share) / kWhole;
}

int reflected(int value, int low, int high)
{
    return value < low ? 2 * low - value : value > high ? 2 * high - value : value;
}

// Up from behind the foreground, about the sky, and away over the top.
Pose flutter(Trip trip)
{
    constexpr int legs = 8;
    std::array<Vec2i, legs + 2> turns;
    turns[0] = {trip.random.between(200, kStageWidth - 200), kGround + trip.size + 110};
    turns[1] = {turns[0].x + trip.random.between(-100, 100), kSkyFarCorner.y};
    Angle heading = -kQuarterTurn;
    for (int i = 2; i < legs; ++i) {
        heading += trip.random.between(-degrees(100), degrees(100));
        const Vec2i wanted = turns[i - 1] + polar(wrapped(heading), trip.random.between(190, 290));
        turns[i] = {reflected(wanted.x, kSkyCorner.x, kSkyFarCorner.x),
                    reflected(wanted.y, kSkyCorner.y, kSkyFarCorner.y)};
        heading = angleOf(turns[i] - turns[i - 1]);
    }
    const int drift = trip.random.between(-160, 160);
    turns[legs] = {std::clamp(turns[legs - 1].x + drift, kSkyCorner.x, kSkyFarCorner.x), kSkyCorner.y};
    turns[legs + 1] = {turns[legs].x + drift, -kSkyCorner.y - trip.size};
    const auto [leg, share] = trip.leg(legs);
    return {curve((turns[leg] + turns[leg + 1]) / 2, turns[leg + 1], (turns[leg + 1] + turns[leg + 2]) / 2,
                  share),
            trip.size};
}

// The ends of so many legs of a crossing, as shares of the way. The legs take equal times, so the pace
// varies.
template <int Legs>
std::array<int, Legs + 1> unevenLegs(Random& random)
{
    std::array<int, Legs + 1> ends{};
    const int haste = random.between(-18, 18); // early or late, in percent of the way
    for (int i = 1; i < Legs; ++i) {
        const int share = (100 * i + random.between(-38, 38)) * kWhole / (100 * Legs);
        ends[i] = share + haste * arch(share) / 100;
    }
    ends[Legs] = kWhole;
    return ends;
}

Pose zigzag(Trip trip)
{
    constexpr int legs = 8;
    const bool leftwards = trip.random.percent(50);
    const auto ends = unevenLegs<legs>(trip.random);
    const int middle = trip.random.between(kSkyCorner.y + 80, kSkyFarCorner.y - 90);
    std::array<Vec2i, legs + 1> turns;
    for (int i = 0, side = trip.random.percent(50) ? 1 : -1; i <= legs; ++i, side = -side)
        turns[i] = {trip.across(ends[i], leftwards), middle + side * trip.random.between(30, 120)};
    const auto [leg, share] = trip.leg(legs);
    return {between(turns[leg], turns[leg + 1], share), trip.size};
}

// Out of the sky and back into it.
Pose dive(Trip trip)
{
    const bool leftwards = trip.random.percent(50);
    const Vec2i from{trip.random.between(0, 450), -trip.size / 2};
    const Vec2i to{trip.random.between(kStageWidth - 450, kStageWidth), from.y};
    const Vec2i pull{trip.random.between(200, kStageWidth - 200), 2 * trip.random.between(330, 520) - from.y};
    const Vec2i place = curve(from, pull, to, trip.progress);
    return {{leftwards ? kStageWidth - place.x : place.x, place.y}, trip.size};
}

Pose toss(Trip trip)
{
    const Vec2i from{trip.random.between(150, kStageWidth - 150), kGround + trip.size / 2};
    const Vec2i to{reflected(from.x + trip.random.between(-520, 520), kSkyCorner.x, kSkyFarCorner.x), from.y};
    const int height = from.y - trip.random.between(kSkyCorner.y, 330);
    return {between(from, to, trip.progress) - Vec2i{0, height * arch(trip.progress) / kWhole}, trip.size};
}

// Along the ground in hops, some of which clear the props.
Pose march(Trip trip)
{
    constexpr int hops = 10;
    const bool leftwards = trip.random.percent(50);
    const auto ends = unevenLegs<hops>(trip.random);
    const auto [hop, share] = trip.leg(hops);
    int height = 0;
    for (int i = 0; i <= hop; ++i)
        height = trip.random.percent(55) ? trip.random.between(170, 280) : trip.random.between(60, 110);
    return {{trip.across(ends[hop] + (ends[hop + 1] - ends[hop]) * share / kWhole, leftwards),
             kGround - trip.size * 2 / 5 - height * arch(share) / kWhole},
            trip.size};
}

struct Lair {
    Vec2i inside;
    Vec2i outside;
};

// Behind one of the props that give cover, or else behind the foreground.
Lair chooseLair(Trip& trip)
{
    std::array<const Prop*, kMaxProps> cover{};
    int count = 0;
    for (const Prop& prop : trip.booth.props) {
        if (prop.centre().y < kGround && prop.covers(prop.centre()))
            cover[count++] = &prop;
    }
    const int x = trip.random.between(kSkyCorner.x, kSkyFarCorner.x);
    if (count == 0)
        return {{x, kGround + trip.size / 2}, {x, kGround - trip.size / 3}};
    const Prop& prop = *cover[trip.random.below(count)];
    const Vec2i middle = prop.centre();
    const Vec2i reach = prop.size() / 2 + Vec2i{trip.size, trip.size} / 4;
    const int side = trip.random.between(-1, 1);
    const Vec2i beside{middle.x + side * reach.x, std::min(middle.y - reach.y / 4, kGround - trip.size / 2)};
    if (side != 0 && isExposed(trip.booth, {beside}))
        return {middle, beside};
    return {middle, {middle.x + trip.random.between(-reach.x, reach.x) / 4, middle.y - reach.y}};
}

// It shrinks as it ducks, so that it fits behind a prop that is smaller than it.
std::optional<Pose> hide(Trip trip)
{
    constexpr int peeps = 3;
    constexpr int slide = kWhole / 8;
    const auto [peep, share] = trip.leg(peeps);
    Lair lair;
    int wait = 0;
    for (int i = 0; i <= peep; ++i) {
        lair = chooseLair(trip);
        wait = i == 0 ? 0 : trip.random.between(kWhole / 16, kWhole / 3);
    }
    const int out = std::min({share - wait, kWhole - share, slide}) * kWhole / slide;
    if (out <= 0)
        return std::nullopt;
    return Pose{between(lair.inside, lair.outside, kWhole - (kWhole - out) * (kWhole - out) / kWhole),
                trip.size * (kWhole + 2 * out) / (3 * kWhole)};
}

Pose pop(const Target& target, Tick age, int size)
{
    constexpr Tick growing = 6;
    return {target.spot, size * std::min({age + 1, target.life - age, growing}) / growing};
}

} // namespace

Tick usualLife(Path path)
{
    constexpr std::array<Tick, kPathNames.size()> lives{120, 400, 390, 210, 330, 160, 450};
    return lives[static_cast<std::size_t>(path)];
}

std::optional<Pose> poseOf(const Booth& booth, const Target& target, Tick tick)
{
    const Tick age = tick - target.bornAt;
    if (age < 0 || age >= target.life)
        return std::nullopt;
    const Trip trip{booth, Random(target.seed), age * kWhole / target.life, booth.kinds[target.kind].size};
    switch (target.path) {
    case Path::Pop:
        return pop(target, age, trip.size);
    case Path::Flutter:
        return flutter(trip);
    case Path::Zigzag:
        return zigzag(trip);
    case Path::Dive:
        return dive(trip);
    case Path::Hide:
        return hide(trip);
    case Path::Toss:
        return toss(trip);
    case Path::March:
        return march(trip);
    }
    return std::nullopt;
}

bool isExposed(const Booth& booth, const Pose& pose)
{
    return pose.place.x >= 0 && pose.place.x < kStageWidth && pose.place.y >= 0 && !booth.covers(pose.place);
}

} // namespace fracas::gallery
