// Options as a command line or a config file gives them, and what they say about a match or a party. An error
// has the line of its option, which is 0 on the command line.
#pragma once

#include "game/engine/core/key_values.h"
#include "server/party_plan.h"

namespace fracas {

class Options {
public:
    // Of options with one name the last counts, except for `set`. On the command line a key keeps its dashes.
    void add(KeyValue option) { m_entries.push_back(std::move(option)); }
    static QString nameOf(const KeyValue& option);

    const KeyValue* find(const QString& name) const;
    std::vector<KeyValue> all(const QString& name) const;
    QString text(const QString& name, const QString& otherwise = {}) const;

    // These give nothing for an option that is missing or bad, and `outcome` has the first error.
    std::optional<int> whole(const QString& name, int min, int max);
    std::optional<bool> isOn(const QString& name);
    void refuse(const QString& name, const std::string& reason);
    void note(const KeyValue& option, const Result<>& result);
    const Result<>& outcome() const { return m_outcome; }

private:
    std::vector<KeyValue> m_entries;
    Result<> m_outcome;
};

// easy, normal or hard.
std::optional<Occupant> skillNamed(const QString& word);
// The error lists the games.
Result<const Rules*> gameNamed(GameTable games, const QString& id);

// level, seats, bots, skill, seed and set.
MatchOptions readMatchOptions(Options& options, const Rules& game);
// party, vote, rounds, break, seats, skill, seed and set.
PartySetup readPartyOptions(Options& options, GameTable games);

} // namespace fracas
