<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n fighter</numerusform>
            <numerusform>%n fighters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warship(s)</source>
        <translation>
            <numerusform>%n warship</numerusform>
            <numerusform>%n warships</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::LauncherPage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::LobbyPage</name>
    <message numerus="yes">
        <source>%1 of %n seat(s)</source>
        <translation>
            <numerusform>%1 of %n seat</numerusform>
            <numerusform>%1 of %n seats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n more player(s)…</source>
        <translation>
            <numerusform>Waiting for %n more player…</numerusform>
            <numerusform>Waiting for %n more players…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::MatchScreen</name>
    <message numerus="yes">
        <source>%n vote(s) to end the match. Esc to vote.</source>
        <translation>
            <numerusform>%n vote to end the match. Esc to vote.</numerusform>
            <numerusform>%n votes to end the match. Esc to vote.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::MatchSetup</name>
    <message numerus="yes">
        <source>%1 · %n seat(s)</source>
        <translation>
            <numerusform>%1 · %n seat</numerusform>
            <numerusform>%1 · %n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::PartyPage</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::ReplaysPage</name>
    <message numerus="yes">
        <source>%n bot(s)</source>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::editor::ArenaPane</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::editor::MapPane</name>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fracas::editor::TrialPanel</name>
    <message numerus="yes">
        <source>Wins in %n match(es) of about %1</source>
        <translation>
            <numerusform>Wins in %n match of about %1</numerusform>
            <numerusform>Wins in %n matches of about %1</numerusform>
        </translation>
    </message>
</context>
</TS>
