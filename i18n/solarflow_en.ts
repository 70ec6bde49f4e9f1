<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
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
    <name>solarflow::ModelChooser</name>
    <message numerus="yes">
        <source>against %n model(s)</source>
        <translation>
            <numerusform>against %n model</numerusform>
            <numerusform>against %n models</numerusform>
        </translation>
    </message>
</context>
</TS>
