#include "app/shell/workshop.h"

#include "app/shell/director.h"
#include "app/shell/main_window.h"
#include "app/shell/services.h"
#include "app/shell/theme.h"
#include "editor/editor_window.h"
#include "editor/kinds.h"
#include "server/command_line.h"

namespace fracas {
namespace {

Result<MatchPlan> planFor(const editor::Playable& playable, Occupant skill)
{
    return hostLevel(*playable.game, playable.level).and_then([&](std::shared_ptr<const HostedLevel> level) {
        return planMatch(std::move(level),
                         {.seats = playable.settings.seats,
                          .fillWithBots = true,
                          .skill = skill,
                          .settings = playable.settings},
                         1);
    });
}

void bringForward(QWidget& window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

struct Workshop::Trial {
    explicit Trial(Services& services) : window(services), director(window, services, false) {}

    MainWindow window;
    Director director;
};

Workshop::Workshop(Director& director, Services& services) : m_director(director), m_services(services)
{
    connect(&director, &Director::editorAsked, this, &Workshop::show);
    connect(&director, &Director::visitChanged, this, &Workshop::followVisit);
}

Workshop::~Workshop() = default;

editor::EditorWindow& Workshop::editorWindow()
{
    // A closed window has no documents to lose.
    if (!m_editor || (!m_editor->isVisible() && m_editorLanguage != editor::currentLanguage())) {
        applyTheme();
        m_editorLanguage = editor::currentLanguage();
        m_editor = std::make_unique<editor::EditorWindow>();
        connect(m_editor.get(), &editor::EditorWindow::playRequested, this, &Workshop::tryOut);
        connect(m_editor.get(), &editor::EditorWindow::sendRequested, this, &Workshop::sendToLobby);
        followVisit();
    }
    return *m_editor;
}

void Workshop::show()
{
    bringForward(editorWindow());
}

// The window comes second, or it would be made twice: once more for OpenGL.
void Workshop::open(const QString& file)
{
    const Result<> opened = editorWindow().open(file);
    show();
    if (!opened) {
        reportFailure(opened.error());
        emit failed();
    }
}

QWidget* Workshop::window() const
{
    return m_editor && m_editor->isVisible() ? m_editor.get() : nullptr;
}

void Workshop::tryOut(const editor::Playable& playable)
{
    if (!m_trial) {
        m_trial = std::make_unique<Trial>(m_services);
        connect(&m_trial->director, &Director::trialOver, this, &Workshop::endTrial);
        connect(&m_trial->window, &MainWindow::closed, this, [this] { endTrial({}); });
    }
    m_trial->window.setGeometry(m_editor->geometry());
    const Result<> begun =
        planFor(playable, m_services.preferences.botSkill()).and_then([this](const MatchPlan& plan) {
            return m_trial->director.tryOut(plan);
        });
    if (!begun)
        m_editor->showNotice(QString::fromStdString(begun.error().text()), true);
}

void Workshop::endTrial(const QString& trouble)
{
    m_trial->window.hide();
    m_services.sounds.playMusic({});
    bringForward(*m_editor);
    if (!trouble.isEmpty())
        m_editor->showNotice(trouble, true);
}

void Workshop::sendToLobby(const editor::Playable& playable)
{
    const Result<> sent =
        planFor(playable, m_services.preferences.botSkill()).and_then([this](const MatchPlan& plan) {
            return m_director.offer(plan);
        });
    m_editor->showNotice(sent ? tr("Everyone in your room gets this level.")
                              : QString::fromStdString(sent.error().text()),
                         !sent);
}

void Workshop::followVisit()
{
    if (m_editor)
        m_editor->setCanSendToLobby(!m_director.isGuest());
}

} // namespace fracas
