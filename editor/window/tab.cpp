#include "editor/window/tab.h"

namespace fracas::editor {
namespace {

constexpr int kCheckDelayMs = 250;

} // namespace

Tab::Tab(const Kind& kind, std::unique_ptr<Document> document, const QString& recoveryFile)
    : m_kind(kind), m_document(std::move(document)), m_pane(kind.makePane(*m_document)),
      m_autosave(*m_document, kind.id, recoveryFile)
{
    m_checker.setMaxThreadCount(1);
    m_checkDue.setSingleShot(true);
    connect(&m_checkDue, &QTimer::timeout, this, &Tab::check);
    connect(m_document.get(), &Document::changed, this, [this] { m_checkDue.start(kCheckDelayMs); });
    connect(&trial, &BotTrial::progressed, m_pane.get(), [this] { m_pane->showTrial(trial.report()); });
    m_checkDue.start(0);
}

Tab::~Tab()
{
    m_checker.clear();
    // A QUndoStack that is destroyed still signals.
    m_document->history().disconnect();
}

void Tab::check()
{
    m_checker.clear();
    m_checker.start([this, job = m_document->checkJob()] {
        std::vector<Problem> problems = job();
        std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
        QMetaObject::invokeMethod(this, [this, problems] {
            if (std::exchange(m_problems, problems) != problems)
                emit problemsChanged();
        });
    });
}

} // namespace fracas::editor
