// Has bots play a level many times in the background, to show whether it is fair.
#pragma once

#include "editor/document/playable.h"

#include <QObject>
#include <memory>

namespace fracas::editor {

constexpr int kTrialMatches = 100;

struct TrialReport {
    int played = 0;
    int draws = 0;
    int unfinished = 0; // stopped after a quarter of an hour of game time
    std::int64_t ticks = 0;
    bool byTeam = false;
    std::vector<int> wins;                    // for each side, team or seat
    std::vector<std::array<float, 3>> deaths; // as Standing::position
};

class BotTrial : public QObject {
    Q_OBJECT
public:
    explicit BotTrial(QObject* parent = nullptr);
    ~BotTrial() override;

    // Cancels the trial before. The seeds are always the same, so two versions of a level can be compared.
    Result<> start(const Playable& playable, int matches = kTrialMatches);
    // The report keeps the matches that were finished.
    void cancel();
    bool isRunning() const { return m_run != nullptr; }
    const TrialReport& report() const { return m_report; }

signals:
    // After each match, and when it stops.
    void progressed();

private:
    struct Run;

    void add(const TrialReport& match);

    std::unique_ptr<Run> m_run;
    TrialReport m_report;
    int m_matches = 0;
    int m_serial = 0;
};

} // namespace fracas::editor
