// The lobby's game, level and settings, built from what the game declares. Only the host can change them.
#pragma once

#include "app/shell/notice.h"
#include "game/engine/core/game_info.h"

#include <QWidget>
#include <functional>

class QComboBox;
class QGridLayout;

namespace fracas {

class MapOverview;
class Rules;
class Visit;

class MatchSetup : public QWidget {
    Q_OBJECT
public:
    explicit MatchSetup(Visit& visit);

signals:
    void noticed(const fracas::Notice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // Where a setting is in MatchSettings.
    using Place = std::function<int&(MatchSettings&)>;

    QWidget* makeGameBox();
    void listLevels();
    void addField(const QString& label, QWidget* field);
    void addSetting(const SettingInfo& setting, const Place& place);
    void addSeats();
    void change(const Place& place, int value);
    void pickLevel(int index);
    void openFile();
    void useLevel(const Rules& game, const QString& idOrFile);
    void refresh();

    Visit& m_visit;
    const Rules& m_game;
    int m_listed = 0; // levels that are always on the list
    MapOverview* m_overview;
    QComboBox* m_levels;
    QGridLayout* m_fields;
    std::vector<std::function<void(MatchSettings)>> m_showers;
};

} // namespace fracas
