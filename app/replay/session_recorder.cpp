#include "app/replay/session_recorder.h"

#include "game/engine/content/pack_store.h"
#include "game/engine/net/session.h"

namespace fracas {

SessionRecorder::SessionRecorder(Session& session, replay::Shelf shelf)
    : m_session(&session), m_shelf(std::move(shelf))
{
    connect(&session, &Session::matchStarted, this, &SessionRecorder::begin);
    connect(&session, &Session::roomChanged, this, &SessionRecorder::followRoom);
    connect(&session, &Session::ended, this, &SessionRecorder::end);
}

SessionRecorder::~SessionRecorder()
{
    end();
}

void SessionRecorder::begin()
{
    if (!m_recorder) {
        m_room = m_session->room();
        m_recorder.emplace(
            m_shelf, replay::Subject{&m_session->game(), m_room.level, m_room.settings, m_session->seat(),
                                     [pack = *m_session->pack()] { return compressPack(pack); }});
    }
    m_session->setWitness(&*m_recorder);
    followRoom();
}

void SessionRecorder::followRoom()
{
    const RoomInfo& room = m_session->room();
    if (room.phase != Phase::Playing || room.match != m_room.match || room.number != m_room.number ||
        room.game != m_room.game || room.level.hash != m_room.level.hash || room.settings != m_room.settings)
        end();
    if (m_recorder)
        m_recorder->setPlayers(replay::playersOf(room.members));
}

void SessionRecorder::end()
{
    if (m_session)
        m_session->setWitness(nullptr);
    m_recorder.reset();
}

} // namespace fracas
