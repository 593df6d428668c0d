// The program in the test's own process, and ways to find what it shows.
#pragma once

#include "app/shell/director.h"
#include "app/shell/main_window.h"
#include "app/shell/services.h"
#include "game/titles/rules_table.h"

#include <QAccessible>
#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace fracas::test {

inline const Rules& tanks()
{
    return *findGame(allGames(), "tanks");
}

inline QString accessibleName(QWidget* widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

// The program, without its command line.
struct App {
    explicit App(const QString& name)
    {
        services.preferences.useName(name);
        window.resize(1280, 720);
        director.showLauncher();
    }

    template <class Kind>
    QList<Kind*> allShown(const QString& name)
    {
        QList<Kind*> widgets = window.findChildren<Kind*>();
        widgets.removeIf([&](Kind* widget) {
            return !widget->isVisible() || (!name.isEmpty() && accessibleName(widget) != name);
        });
        return widgets;
    }

    template <class Kind>
    Kind* shown(const QString& name = {})
    {
        return allShown<Kind>(name).value(0);
    }

    bool press(const QString& name)
    {
        if (!QTest::qWaitFor(
                [&] { return shown<QPushButton>(name) && shown<QPushButton>(name)->isEnabled(); }))
            return false;
        shown<QPushButton>(name)->click();
        return true;
    }

    bool says(const QString& text)
    {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    void join() { director.join({"127.0.0.1"}, Role::Player, {}); }

    Services services;
    MainWindow window{services};
    Director director{window, services, false};
};

} // namespace fracas::test
