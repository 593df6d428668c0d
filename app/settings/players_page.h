// The page on which up to four people sit down at this machine, and take their keys and pads.
#pragma once

#include "app/input/couch.h"
#include "app/shell/page.h"

class QComboBox;
class QLineEdit;

namespace fracas {

struct Services;

class PlayersPage : public Page {
    Q_OBJECT
public:
    explicit PlayersPage(Services& services);

    bool takePad(int pad, const QString& control) override;

private:
    struct Row {
        QWidget* frame = nullptr;
        QLineEdit* name = nullptr;
        QComboBox* grip = nullptr;
    };

    QWidget* makePlayerRow(int player);

    void refresh();

    Services& m_services;
    std::array<Row, kMaxLocalPlayers> m_rows;
    QPushButton* m_add;
    QPushButton* m_remove;
};

} // namespace fracas
