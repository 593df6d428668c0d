#include "game/titles/view_table.h"

#include "game/titles/cycles/view/cycles_view.h"
#include "game/titles/dogfight/view/dogfight_view.h"
#include "game/titles/gallery/view/gallery_view.h"
#include "game/titles/infantry/view/infantry_view.h"
#include "game/titles/tanks/view/tanks_view.h"

namespace fracas {

const ViewInfo* findView(std::string_view game)
{
    static const std::array views{
        tanksView(), infantryView(), cyclesView(), galleryView(), dogfightView(),
    };
    const auto view = std::ranges::find(views, game, &ViewInfo::game);
    return view == views.end() ? nullptr : &*view;
}

} // namespace fracas
