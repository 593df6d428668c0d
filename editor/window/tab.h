// An open document with all that the window keeps for it.
#pragma once

#include "editor/document/bot_trial.h"
#include "editor/document/recovery.h"
#include "editor/widgets/kind.h"

namespace fracas::editor {

class Tab : public QObject {
    Q_OBJECT
public:
    // `recoveryFile` is that of the leftover that the document came from, if any.
    Tab(const Kind& kind, std::unique_ptr<Document> document, const QString& recoveryFile = {});
    ~Tab() override;

    const Kind& kind() const { return m_kind; }
    Document& document() const { return *m_document; }
    Pane& pane() const { return *m_pane; }
    Autosave& autosave() { return m_autosave; }
    // The errors first.
    const std::vector<Problem>& problems() const { return m_problems; }

    SettingChoices choices;
    BotTrial trial;
    QStringList trialSides;

signals:
    void problemsChanged();

private:
    void check();

    const Kind& m_kind;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<Pane> m_pane;
    Autosave m_autosave;
    std::vector<Problem> m_problems;
    QTimer m_checkDue;
    QThreadPool m_checker;
};

} // namespace fracas::editor
