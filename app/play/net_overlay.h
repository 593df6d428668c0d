// The figures of the network link, over a match.
#pragma once

#include "game/engine/netcode/net_stats.h"
#include "game/engine/scene/scene.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace fracas {

class NetOverlay {
    Q_DECLARE_TR_FUNCTIONS(fracas::NetOverlay)
public:
    explicit NetOverlay(const NetStats& stats);

    // Once a frame. The rates are those of the last whole second.
    void draw(Scene& scene, const NetStats& stats);

private:
    NetStats m_former;
    QElapsedTimer m_sinceFormer;
    int m_frames = 0;
    QStringList m_rates;
};

} // namespace fracas
