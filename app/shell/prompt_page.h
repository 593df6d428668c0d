// A page with one question or one thing to wait for, and a button that cancels.
#pragma once

#include "app/shell/page.h"

namespace fracas {

class PromptPage : public Page {
    Q_OBJECT
public:
    struct Wording {
        QString icon;
        QString title;
        QString detail;
        QString accept; // empty when there is only waiting to do
        bool asksPassword = false;
    };

    explicit PromptPage(const Wording& wording);

signals:
    void accepted(const QString& password);
};

} // namespace fracas
