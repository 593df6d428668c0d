// Stands between the app and the gallery's view in every match, and makes the player's light gun work it.
#pragma once

#include "game/titles/gallery/ui/gun_settings.h"
#include "game/titles/gallery/ui/photodiode.h"
#include "game/titles/gallery/view/gallery_view.h"

namespace fracas::gallery {

// Follows the trigger of a photodiode gun from frame to frame.
class Trigger {
public:
    // A mouse goes on working as a mouse.
    bool pulled(const Controls& controls)
    {
        const bool down = controls.down(GalleryAction::Fire);
        return !std::exchange(m_down, down) && down && !controls.pointer;
    }

private:
    bool m_down = false;
};

class GunView : public GameView, public SharedView {
public:
    GunView(std::unique_ptr<GalleryView> view, const GunSettings& gun) : m_view(std::move(view)), m_gun(gun)
    {
    }

    void carryScore(int score) { m_carriedScore = score; }

    InputBits read(const Controls& controls) override;
    void present(const Timeline& timeline, const ViewContext& context, Scene& scene) override;
    void shareAmong(std::span<const Seat> seats) override { m_view->shareAmong(seats); }
    const Canvas& ownMarks() const override { return m_view->ownMarks(); }

private:
    bool usesPhotodiode(const Controls& controls) const;
    const Controls& translate(const Controls& controls);
    void pullTrigger(const Timeline& timeline, Seat seat);
    void followFlashes(bool light);

    std::unique_ptr<GalleryView> m_view;
    GunSettings m_gun;
    int m_carriedScore = 0;
    bool m_mayFlash = true;
    Point m_viewSize;
    Controls m_translated;

    Trigger m_trigger;
    std::optional<FlashSequence> m_flashes;
    Tick m_pulledAt = 0;
};

} // namespace fracas::gallery
