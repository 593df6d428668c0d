#include "game/titles/front_table.h"

#include "game/titles/dogfight/ui/dogfight_front.h"
#include "game/titles/gallery/ui/gallery_front.h"

namespace fracas {

const FrontInfo* findFront(std::string_view game)
{
    static const std::vector<FrontInfo> fronts{galleryFront(), dogfightFront()};
    const auto front = std::ranges::find(fronts, game, &FrontInfo::game);
    return front == fronts.end() ? nullptr : &*front;
}

} // namespace fracas
