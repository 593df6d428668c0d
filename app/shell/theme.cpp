#include "app/shell/theme.h"

#include "game/engine/scene/palette.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>

namespace fracas {
namespace {

using namespace palette;

// For what the style sheet leaves out, such as a file dialog.
QPalette widgetPalette()
{
    QPalette colours{QColor(kSlate), QColor(kNight)};
    colours.setColor(QPalette::Base, kInk);
    colours.setColor(QPalette::AlternateBase, kNight);
    colours.setColor(QPalette::Highlight, kAmber);
    colours.setColor(QPalette::HighlightedText, kInk);
    colours.setColor(QPalette::PlaceholderText, kMist);
    return colours;
}

QString styleSheet()
{
    QFile file(QStringLiteral(":/ui/style.qss"));
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, colour] : {std::pair{"@ink", kInk},
                                       {"@night", kNight},
                                       {"@slate", kSlate},
                                       {"@steel", kSteel},
                                       {"@mist", kMist},
                                       {"@paper", kPaper},
                                       {"@amber", kAmber},
                                       {"@bad", kBad}})
        sheet.replace(QLatin1String(name), QColor(colour).name());
    return sheet;
}

} // namespace

void applyTheme()
{
    if (!qApp->styleSheet().isEmpty())
        return;
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(widgetPalette());
    QApplication::setFont(QFont(QLatin1String(kTypeface)));
    qApp->setStyleSheet(styleSheet());
}

} // namespace fracas
