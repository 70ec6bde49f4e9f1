<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>solarflow::ChannelsView</name>
    <message numerus="yes">
        <source>From %n sample(s).</source>
        <translation>
            <numerusform>From %n sample.</numerusform>
            <numerusform>From %n samples.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::GroundView</name>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n sample</numerusform>
            <numerusform>%n samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole day(s)</source>
        <translation>
            <numerusform>%n whole day</numerusform>
            <numerusform>%n whole days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::ImportAssistant</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to import %n sample(s).</source>
        <translation>
            <numerusform>Ready to import %n sample.</numerusform>
            <numerusform>Ready to import %n samples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to import %n tile(s), %1.</source>
        <translation>
            <numerusform>Ready to import %n tile, %1.</numerusform>
            <numerusform>Ready to import %n tiles, %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::ModelChooser</name>
    <message numerus="yes">
        <source>against %n model(s)</source>
        <translation>
            <numerusform>against %n model</numerusform>
            <numerusform>against %n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::Opener</name>
    <message numerus="yes">
        <source>Imported %n scene(s) into %1.</source>
        <translation>
            <numerusform>Imported %n scene into %1.</numerusform>
            <numerusform>Imported %n scenes into %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::OverviewView</name>
    <message numerus="yes">
        <source>Mean solar time (h), from %n sample(s)</source>
        <translation>
            <numerusform>Mean solar time (h), from %n sample</numerusform>
            <numerusform>Mean solar time (h), from %n samples</numerusform>
        </translation>
    </message>
</context>
</TS>
