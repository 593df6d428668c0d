#include "editor/window/trial_panel.h"

#include "editor/widgets/property_form.h"
#include "game/engine/scene/palette.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

#include <QPainter>
#include <QProgressBar>

namespace fracas::editor {

class TrialPanel::Bars : public QWidget {
public:
    struct Row {
        QString name;
        int wins = 0;
        Argb colour = 0;
    };

    void setRows(std::vector<Row> rows)
    {
        m_rows = std::move(rows);
        setFixedHeight(static_cast<int>(m_rows.size()) * kPitch);
        QStringList spoken;
        for (const Row& row : m_rows)
            spoken << row.name + ": " + QString::number(row.wins);
        setAccessibleName(spoken.join(", "));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        int most = 1;
        for (const Row& row : m_rows)
            most = std::max(most, row.wins);
        for (const Row& row : m_rows) {
            const QRectF track(kNameWidth, 6, width() - kNameWidth - kCountWidth, kPitch - 12);
            painter.setPen(QColor(palette::kPaper));
            painter.drawText(QRect(0, 0, kNameWidth, kPitch), Qt::AlignVCenter,
                             fontMetrics().elidedText(row.name, Qt::ElideRight, kNameWidth - 6));
            painter.drawText(QRect(0, 0, width(), kPitch), Qt::AlignVCenter | Qt::AlignRight,
                             QString::number(row.wins));
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(palette::kInk));
            painter.drawRoundedRect(track, 4, 4);
            painter.setBrush(QColor(row.colour));
            painter.drawRoundedRect(
                QRectF(track.topLeft(), QSizeF(track.width() * row.wins / most, track.height())), 4, 4);
            painter.translate(0, kPitch);
        }
    }

private:
    static constexpr int kPitch = 22, kNameWidth = 92, kCountWidth = 32;

    std::vector<Row> m_rows;
};

TrialPanel::TrialPanel()
    : m_settings(new PropertyForm), m_button(makeButton({}, "small")), m_progress(new QProgressBar),
      m_summary(makeParagraph({}, "quiet")), m_bars(new Bars)
{
    m_progress->setRange(0, kTrialMatches);
    m_progress->setTextVisible(false);
    QBoxLayout* results = makeColumn({makeRow({m_button, {m_progress, 1}}), m_summary, m_bars}, 6);
    results->setContentsMargins(12, 6, 12, 0);
    setLayout(makeColumn({makeScroller(makeColumn({results, m_settings, kStretch}, 0))}));
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_tab)
            m_tab->trial.isRunning() ? m_tab->trial.cancel() : emit startAsked();
    });
}

void TrialPanel::follow(Tab* tab)
{
    if (m_tab) {
        m_tab->trial.disconnect(this);
        m_tab->document().disconnect(this);
    }
    m_tab = tab;
    if (!tab)
        return;
    connect(&tab->trial, &BotTrial::progressed, this, &TrialPanel::showReport);
    connect(&tab->document(), &Document::changed, this, &TrialPanel::showSettings);
    showSettings();
    showReport();
}

void TrialPanel::showSettings()
{
    const auto chosen = [&](const std::string& key, int otherwise) {
        return m_tab->choices.contains(key) ? m_tab->choices[key] : otherwise;
    };
    const auto choose = [this](const std::string& key, int value) {
        key == "seats" && value == 0 ? void(m_tab->choices.erase(key)) : void(m_tab->choices[key] = value);
        showSettings();
    };
    QStringList seats{"0"};
    for (const int count : {1, 2, 3, 4, 6, 8, 12, 16, 32, kMaxSeats})
        seats << QString::number(count);
    Properties properties{headingProperty(tr("For playing and testing")),
                          choiceProperty(tr("Seats"), QString::number(chosen("seats", 0)), seats,
                                         [choose](const QString& count) { choose("seats", count.toInt()); },
                                         {tr("Automatic")})};
    for (const SettingInfo& setting : m_tab->document().game().info().settings) {
        const int value = chosen(setting.key, setting.initial);
        const auto set = [choose, key = setting.key](double given) { choose(key, qRound(given)); };
        QStringList labels;
        for (const SettingChoice& choice : setting.choices)
            labels << Terms::ofGame(choice.label);
        const QString label = Terms::ofGame(setting.label);
        properties.push_back(
            labels.isEmpty()
                ? numberProperty(label, value, {1.0 * setting.min, 1.0 * setting.max},
                                 setting.seconds ? tr("s") : QString(), set)
                : choiceProperty(label, labels.value(value), labels,
                                 [set, labels](const QString& word) { set(labels.indexOf(word)); }));
    }
    m_settings->setProperties(std::move(properties));
    m_settings->setFixedHeight(m_settings->widget()->sizeHint().height());
}

void TrialPanel::showReport()
{
    const TrialReport& report = m_tab->trial.report();
    m_button->setText(m_tab->trial.isRunning() ? tr("Cancel") : tr("Run %1 matches").arg(kTrialMatches));
    m_button->setAccessibleName(m_button->text());
    m_progress->setValue(report.played);
    if (report.played == 0)
        m_summary->setText(tr("Bots play in the background, to show whether it is fair."));
    else
        m_summary->setText(
            tr("Wins in %n match(es) of about %1", nullptr, report.played)
                .arg(Terms::clock(static_cast<int>(report.ticks / report.played / kTicksPerSecond))));
    std::vector<Bars::Row> rows;
    for (int side = 0; side < std::ssize(report.wins); ++side) {
        const QString name = report.byTeam ? Terms::team(side) : tr("Start %1").arg(side + 1);
        rows.push_back({m_tab->trialSides.value(side, name), report.wins[side], badgeColour(side)});
    }
    if (report.draws > 0)
        rows.push_back({tr("Drawn"), report.draws, palette::kMist});
    if (report.unfinished > 0)
        rows.push_back({tr("Unfinished"), report.unfinished, palette::kMist});
    m_bars->setRows(std::move(rows));
}

} // namespace fracas::editor
