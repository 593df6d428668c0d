// A ship or a weapon. It is no level, so it is played as a duel against another class.
#pragma once

#include "editor/space/space_document.h"

#include <QCoreApplication>

namespace fracas::editor {

// What weapons do while the trigger is held and every shot hits.
struct Firepower {
    double damagePerSecond = 0;
    double powerPerSecond = 0;
};

// All lasers burn together, and rest between their burns.
Firepower firepowerOf(std::span<const dogfight::LaserFile> lasers);
// The ports take turns.
Firepower firepowerOf(std::span<const dogfight::BallFile> cannon);
// From full power. Nothing if it lasts for ever.
std::optional<double> secondsToDrain(const dogfight::ShipFile& ship, dogfight::FileKind weapon,
                                     Firepower firepower);

// One file that holds the model with its textures. Empty if there is nothing to draw.
QByteArray glbFileOf(const std::optional<ModelData>& model);

class ClassDocument : public SpaceDocument {
    Q_DECLARE_TR_FUNCTIONS(ClassDocument)
public:
    using SpaceDocument::SpaceDocument;

    // They hold for as long as it is open, and are not part of the file.
    Properties duelProperties();
    Properties firepowerProperties(const dogfight::ShipFile& ship, dogfight::FileKind weapon,
                                   Firepower firepower) const;

protected:
    Result<Playable> playable() const override;

private:
    QString m_opponent = kUsualShip;
    int m_shipsASide = 2;
};

} // namespace fracas::editor
