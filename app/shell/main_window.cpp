#include "app/shell/main_window.h"

#include "app/navigation/navigator.h"
#include "app/play/play_view.h"
#include "app/play/screen.h"
#include "app/shell/notice_box.h"
#include "app/shell/page.h"
#include "app/shell/services.h"
#include "app/shell/theme.h"

#include <QEvent>
#include <QPainter>
#include <QShortcut>
#include <QStackedLayout>
#include <QTimer>

namespace fracas {
namespace {

// Long enough for the first picture to be out.
constexpr int kSoundDelayMs = 150;

} // namespace

MainWindow::MainWindow(Services& services)
    : m_services(services), m_stack(new QStackedLayout(this)), m_playView(new PlayView),
      m_navigator(new Navigator(*this, services)),
      m_fullscreenSetting(services.preferences.get(preference::kFullscreen) != 0)
{
    setWindowIcon(namedIcon("fracas"));
    setMinimumSize(320, 240);
    m_stack->addWidget(m_playView);

    auto* fullscreen = new QShortcut(Qt::Key_F11, this);
    fullscreen->setAutoRepeat(false);
    connect(fullscreen, &QShortcut::activated, this, [this] {
        m_fullscreenSetting = !isFullScreen();
        m_services.preferences.set(preference::kFullscreen, m_fullscreenSetting ? 1 : 0);
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
    connect(&services.preferences, &Preferences::changed, this, &MainWindow::followFullscreenSetting);
    connect(&services.preferences, &Preferences::changed, this, &MainWindow::followGunBorder);
    connect(m_navigator, &Navigator::backAsked, this,
            [this] { m_notice && m_notice->isError() ? dismissNotice() : m_page->goBack(); });
}

QImage MainWindow::picture()
{
    return m_screen && !m_page ? m_playView->picture() : grab().toImage();
}

void MainWindow::showScreen(Screen& screen)
{
    m_screen = &screen;
    m_playView->setScreen(&screen);
    replacePage(nullptr, "");
}

void MainWindow::showNotice(const Notice& notice)
{
    if (m_screen && !m_page)
        return m_screen->announce(notice.text());
    if (m_notice && m_notice->isError() && !notice.isError)
        return;
    preparePages();
    dismissNotice();
    m_notice = new NoticeBox(notice, *this);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange && m_page)
        m_services.sounds.playMusic(isMinimized() ? std::string() : m_music);
}

void MainWindow::closeEvent(QCloseEvent*)
{
    emit closed();
}

void MainWindow::paintEvent(QPaintEvent*)
{
    if (!contentsMargins().isNull())
        QPainter(this).fillRect(rect(), Qt::white);
}

void MainWindow::resizeEvent(QResizeEvent*)
{
    followGunBorder();
}

void MainWindow::preparePages()
{
    if (std::exchange(m_themed, true))
        return;
    applyTheme();
    QTimer::singleShot(kSoundDelayMs, &m_services.sounds, &Sounds::start);
}

void MainWindow::replacePage(Page* page, const char* music)
{
    QWidget* shown = page ? static_cast<QWidget*>(page) : m_playView;
    if (page) {
        m_stack->addWidget(page);
        m_services.sounds.addClicks(*page);
        connect(page, &Page::noticed, this, &MainWindow::showNotice);
        // Whoever presses on has read it.
        for (const QPushButton* button : page->findChildren<QPushButton*>())
            connect(button, &QPushButton::pressed, this, &MainWindow::dismissNotice);
    }
    m_stack->setCurrentWidget(shown);
    page ? page->takeFocus() : shown->setFocus();
    if (Page* former = std::exchange(m_page, page)) {
        former->blockSignals(true); // it has no more say in what happens
        m_stack->removeWidget(former);
        former->deleteLater();
    }
    dismissNotice();

    followGunBorder();
    setWindowTitle(tr("%1 - Fracas").arg(page ? page->name() : m_screen->name()));
    if (isHidden())
        setVisible(true);
    m_navigator->setPage(page);
    m_music = music;
    if (page)
        m_services.sounds.playMusic(isMinimized() ? std::string() : m_music);
}

void MainWindow::dismissNotice()
{
    if (m_notice)
        std::exchange(m_notice, nullptr)->deleteLater();
}

void MainWindow::followFullscreenSetting()
{
    const bool wanted = m_services.preferences.get(preference::kFullscreen) != 0;
    if (std::exchange(m_fullscreenSetting, wanted) != wanted)
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, wanted));
}

// The play view draws its own, so that it still gets the shots that land on it.
void MainWindow::followGunBorder()
{
    const bool wanted = m_services.preferences.get(preference::kGunBorder) != 0;
    m_playView->setGunBorder(wanted);
    const int edge = wanted && m_page ? gunBorderWidth(size()) : 0;
    setContentsMargins(edge, edge, edge, edge);
}

} // namespace fracas
