#include "app/shell/prompt_page.h"

#include <QLineEdit>

namespace fracas {

PromptPage::PromptPage(const Wording& wording) : Page(wording.title)
{
    auto* password = new QLineEdit;
    password->setEchoMode(QLineEdit::Password);
    password->setAccessibleName(tr("Password"));
    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* accept = makeButton(wording.accept, "primary");
    connect(cancel, &QPushButton::clicked, this, &Page::left);
    connect(accept, &QPushButton::clicked, this, [this, password] { emit accepted(password->text()); });
    connect(password, &QLineEdit::returnPressed, accept, &QPushButton::click);

    QFrame* panel = makePanel(
        {makeRow({makePicture(namedIcon(wording.icon), {36, 36}), {makeParagraph(wording.title, "title"), 1}},
                 14),
         makeParagraph(wording.detail), password, makeRow({kStretch, cancel, accept})});
    panel->layout()->setContentsMargins(28, 24, 28, 24);
    panel->layout()->setSpacing(18);
    password->setVisible(wording.asksPassword);
    accept->setVisible(!wording.accept.isEmpty());

    setContentWidth(520);
    setContent(makeColumn({kStretch, panel, kStretch}));
    if (wording.asksPassword)
        setFirstFocus(password);
    else if (!wording.accept.isEmpty())
        setFirstFocus(accept);
    leaveOnEscape();
}

} // namespace fracas
