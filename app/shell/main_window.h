// The one window, which shows either a page of widgets or a screen that is drawn as scenes.
#pragma once

#include "app/shell/notice.h"

#include <QPointer>
#include <QWidget>

class QStackedLayout;

namespace fracas {

class Navigator;
class NoticeBox;
class Page;
class PlayView;
class Screen;
struct Services;

// It opens with its first page or screen, so that no time goes into drawing it empty.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    explicit MainWindow(Services& services);

    PlayView& playView() const { return *m_playView; }
    bool showsPage() const { return m_page != nullptr; }
    QImage picture();

    // Makes a page, with `music` behind it, in place of whatever was shown.
    template <class Kind, class... Arguments>
    Kind* showPage(const char* music, Arguments&&... arguments)
    {
        preparePages();
        auto* page = new Kind(std::forward<Arguments>(arguments)...);
        replacePage(page, music);
        return page;
    }
    // The play view must be working. The screen stays its owner's.
    void showScreen(Screen& screen);
    void showNotice(const Notice& notice);

signals:
    void closed();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void preparePages();
    void replacePage(Page* page, const char* music);
    void dismissNotice();
    void followFullscreenSetting();
    void followGunBorder();

    Services& m_services;
    QStackedLayout* m_stack;
    PlayView* m_playView;
    Navigator* m_navigator;
    QPointer<Screen> m_screen;
    Page* m_page = nullptr;
    QPointer<NoticeBox> m_notice;
    std::string m_music;
    bool m_themed = false;
    bool m_fullscreenSetting;
};

} // namespace fracas
