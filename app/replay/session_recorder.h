// Records every match of a session, for as long as it lives.
#pragma once

#include "game/engine/replay/recorder.h"

#include <QPointer>

namespace fracas {

class Session;

// A match that begins again after a change of host, or a lost connection, goes on in the same file.
class SessionRecorder : public QObject {
public:
    SessionRecorder(Session& session, replay::Shelf shelf);
    ~SessionRecorder() override;

private:
    void begin();
    void followRoom();
    void end();

    QPointer<Session> m_session;
    replay::Shelf m_shelf;
    std::optional<replay::Recorder> m_recorder;
    RoomInfo m_room; // as the recording began
};

} // namespace fracas
