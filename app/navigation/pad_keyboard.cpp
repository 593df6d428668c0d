#include "app/navigation/pad_keyboard.h"

#include "server/panel/widget_kit.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace fracas {
namespace {

constexpr int kColumns = 11;
constexpr QLatin1String kCharacters("1234567890.abcdefghij:klmnopqrst-uvwxyz,?!'_");

} // namespace

PadKeyboard::PadKeyboard(QLineEdit& field) : QFrame(field.window()), m_field(&field)
{
    setRole(this, "info");
    auto* typed = new QLineEdit(field.text());
    typed->setEchoMode(field.echoMode());
    typed->setReadOnly(true);
    typed->setFocusPolicy(Qt::NoFocus);
    typed->setAccessibleName(field.accessibleName());
    QPushButton* capitals = makeButton(tr("Capitals"), "switch");
    capitals->setCheckable(true);
    QPushButton* space = makeButton(tr("Space"));
    QPushButton* rubber = makeButton(tr("Erase (X)"));
    QPushButton* done = makeButton(tr("Done (Start)"), "primary");
    setLayout(makeColumn({makeLabel(field.accessibleName(), "strong"), typed, makeKeys(),
                          makeRow({capitals, {space, 1}, rubber, done}, 6)}));
    layout()->setContentsMargins(18, 14, 18, 18);

    connect(&field, &QLineEdit::textChanged, typed, &QLineEdit::setText);
    connect(&field, &QObject::destroyed, this, &QObject::deleteLater);
    connect(capitals, &QPushButton::toggled, this, &PadKeyboard::shift);
    connect(space, &QPushButton::clicked, this, [this] { send(Qt::Key_Space, QStringLiteral(" ")); });
    connect(rubber, &QPushButton::clicked, this, &PadKeyboard::erase);
    connect(done, &QPushButton::clicked, this, &PadKeyboard::finish);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget*, const QWidget* now) {
        if (now && !isAncestorOf(now))
            deleteLater();
    });

    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
    show();
    m_keys[kColumns]->setFocus();
    field.end(false);
}

QLayout* PadKeyboard::makeKeys()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (const QChar character : QString(kCharacters)) {
        QPushButton* key = makeButton(character, "letter");
        connect(key, &QPushButton::clicked, this, [this, key] { send(Qt::Key_unknown, key->text()); });
        const int place = static_cast<int>(m_keys.size());
        grid->addWidget(key, place / kColumns, place % kColumns);
        m_keys << key;
    }
    return grid;
}

void PadKeyboard::shift(bool capitals)
{
    for (QPushButton* key : m_keys) {
        key->setText(capitals ? key->text().toUpper() : key->text().toLower());
        key->setAccessibleName(key->text());
    }
}

void PadKeyboard::send(int key, const QString& text)
{
    QKeyEvent press(QEvent::KeyPress, key, {}, text);
    if (m_field)
        QCoreApplication::sendEvent(m_field, &press);
}

void PadKeyboard::erase()
{
    send(Qt::Key_Backspace);
}

void PadKeyboard::finish()
{
    putAway();
    send(Qt::Key_Return);
}

void PadKeyboard::putAway()
{
    if (m_field)
        m_field->setFocus();
    hide();
    deleteLater();
}

} // namespace fracas
