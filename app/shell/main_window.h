// The one window, which shows either a page or the match.
#pragma once

#include "app/shell/notice.h"
#include "game/engine/core/result.h"

#include <QPointer>
#include <QWidget>

class QStackedLayout;

namespace fracas {

class NoticeBox;
class Page;
class PlayView;
struct Services;

// It opens with its first page or match, so that no time goes into drawing it empty.
class MainWindow : public QWidget {
    Q_OBJECT
public:
    explicit MainWindow(Services& services);

    // The error says why this machine cannot show a match.
    const Result<PlayView*>& playView() const { return m_playView; }
    bool showsMatch() const { return !m_page; }

    // Makes a page, with `music` behind it, in place of whatever was shown.
    template <class Kind, class... Arguments>
    Kind* showPage(const char* music, Arguments&&... arguments)
    {
        preparePages();
        auto* page = new Kind(std::forward<Arguments>(arguments)...);
        replacePage(page, music);
        return page;
    }
    void showMatch();
    void showNotice(const Notice& notice);

protected:
    void changeEvent(QEvent* event) override;

private:
    void preparePages();
    void replacePage(Page* page, const char* music);
    void dismissNotice();
    void followFullscreenSetting();

    Services& m_services;
    QStackedLayout* m_stack;
    Result<PlayView*> m_playView;
    Page* m_page = nullptr;
    QPointer<NoticeBox> m_notice;
    std::string m_music;
    bool m_themed = false;
    bool m_fullscreenSetting;
};

} // namespace fracas
