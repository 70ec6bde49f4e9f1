<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Studio</name>
    <message>
        <source>SolarFlow&apos;s window.</source>
        <translation>Das Fenster von SolarFlow.</translation>
    </message>
    <message>
        <source>A data set, a model, a run, a workspace, or raw files to import. Without one, what was open last, or the demo.</source>
        <translation>Ein Datensatz, ein Modell, ein Lauf, ein Arbeitsbereich oder Rohdateien zum Importieren. Ohne Angabe das zuletzt Geöffnete oder die Demo.</translation>
    </message>
    <message>
        <source>The page to show.</source>
        <translation>Die anzuzeigende Seite.</translation>
    </message>
    <message>
        <source>The page&apos;s tab to show, counted from 1.</source>
        <translation>Der anzuzeigende Reiter der Seite, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Save a picture of the finished window, and exit.</source>
        <translation>Ein Bild des fertigen Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>Let the picture replace a file.</source>
        <translation>Das Bild darf eine Datei ersetzen.</translation>
    </message>
    <message>
        <source>The window&apos;s size.</source>
        <translation>Die Größe des Fensters.</translation>
    </message>
    <message>
        <source>system, light or dark.</source>
        <translation>system, light oder dark.</translation>
    </message>
    <message>
        <source>system, en, de or zh.</source>
        <translation>system, en, de oder zh.</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N.</source>
        <translation>auto, cpu, cuda oder cuda:N.</translation>
    </message>
    <message>
        <source>There is no display. Log in with one, or pass --screenshot FILE.png.</source>
        <translation>Es gibt kein Display. Melden Sie sich mit einem an oder geben Sie --screenshot FILE.png an.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another file, or pass --overwrite.</source>
        <translation>%1 existiert bereits. Wählen Sie eine andere Datei oder geben Sie --overwrite an.</translation>
    </message>
    <message>
        <source>The page %1 has no tab &apos;%2&apos;.</source>
        <translation>Die Seite %1 hat keinen Reiter „%2“.</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Use one of %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Verwenden Sie einen dieser Werte: %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie den Ordner.</translation>
    </message>
</context>
<context>
    <name>solarflow::AnalysePage</name>
    <message>
        <source>Simulated scenes</source>
        <translation>Simulierte Szenen</translation>
    </message>
    <message>
        <source>These scenes come from SolarFlow&apos;s simulator. Scores on them say little about scores on real data.</source>
        <translation>Diese Szenen stammen aus dem Simulator von SolarFlow. Ihre Metriken sagen wenig über die Metriken auf echten Daten aus.</translation>
    </message>
    <message>
        <source>Models learned from simulated data</source>
        <translation>Modelle lernten aus simulierten Daten</translation>
    </message>
    <message>
        <source>Fine-tune them on real data before relying on their numbers.</source>
        <translation>Trainieren Sie die Modelle mit echten Daten nach, bevor Sie sich auf ihre Zahlen verlassen.</translation>
    </message>
    <message>
        <source>† Trained on these scenes</source>
        <translation>† Auf diesen Szenen trainiert</translation>
    </message>
    <message>
        <source>A model marked † has seen some of these days, so its scores flatter it.</source>
        <translation>Ein mit † markiertes Modell hat einige dieser Tage gesehen, daher fallen seine Metriken zu gut aus.</translation>
    </message>
    <message>
        <source>LPIPS and FID</source>
        <translation>LPIPS und FID</translation>
    </message>
    <message>
        <source>Fetch them</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Use a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>There is nothing to show.</source>
        <translation>Es gibt nichts anzuzeigen.</translation>
    </message>
    <message>
        <source>Which model is better?</source>
        <translation>Welches Modell ist besser?</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>With several seeds, the scores include the ensemble&apos;s CRPS, spread and ranks.</source>
        <translation>Bei mehreren Seeds umfassen die Metriken auch CRPS, Streuung und Ränge des Ensembles.</translation>
    </message>
    <message>
        <source> members</source>
        <translation> Mitglieder</translation>
    </message>
    <message>
        <source>No ensemble</source>
        <translation>Kein Ensemble</translation>
    </message>
    <message>
        <source>These run large pretrained networks, and take several times as long as all else.</source>
        <translation>Diese Metriken nutzen große vortrainierte Netze und brauchen ein Mehrfaches der Zeit für alles Übrige.</translation>
    </message>
    <message>
        <source>Scoring the first scenes…</source>
        <translation>Die ersten Szenen werden bewertet…</translation>
    </message>
    <message>
        <source>%1: %v of %m</source>
        <translation>%1: %v von %m</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The weights for LPIPS and FID</source>
        <translation>Die Gewichte für LPIPS und FID</translation>
    </message>
</context>
<context>
    <name>solarflow::AnalysisRunner</name>
    <message>
        <source>Scoring</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>%1 lacks the pretrained weights for %2, which come from their publishers (up to 650 MB).</source>
        <translation>In %1 fehlen die vortrainierten Gewichte für %2, die von ihren Herausgebern bezogen werden (bis zu 650 MB).</translation>
    </message>
    <message>
        <source>FID</source>
        <translation>FID</translation>
    </message>
    <message>
        <source>LPIPS</source>
        <translation>LPIPS</translation>
    </message>
    <message>
        <source>LPIPS and FID</source>
        <translation>LPIPS und FID</translation>
    </message>
</context>
<context>
    <name>solarflow::AnalysisTabs</name>
    <message>
        <source>Scores</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Komplexität</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 · %2 · samples: %3 · seed %4.</source>
        <translation>%1 · %2 · Beispiele: %3 · Seed %4.</translation>
    </message>
    <message>
        <source>%1 split</source>
        <translation>Teilmenge %1</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>Alle Teilmengen</translation>
    </message>
    <message>
        <source>all sites</source>
        <translation>alle Standorte</translation>
    </message>
    <message>
        <source>No sample of this site has been scored.</source>
        <translation>Kein Beispiel dieses Standorts wurde bewertet.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>SSIM and PSNR take the range of values to be %1. Written by %2.</source>
        <translation>SSIM und PSNR setzen als Wertebereich %1 an. Erstellt mit %2.</translation>
    </message>
    <message>
        <source>Evaluation on %1</source>
        <translation>Auswertung auf %1</translation>
    </message>
</context>
<context>
    <name>solarflow::Banner</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>solarflow::Calendar</name>
    <message>
        <source>Coverage by day and hour</source>
        <translation>Abdeckung nach Tag und Stunde</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>%1, %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>Dropped otherwise</source>
        <translation>Sonst verworfen</translation>
    </message>
    <message>
        <source>0 UTC</source>
        <translation>0 UTC</translation>
    </message>
</context>
<context>
    <name>solarflow::ChannelsView</name>
    <message>
        <source>Histograms</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Reading samples…</source>
        <translation>Beispiele werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>From %n sample(s).</source>
        <translation>
            <numerusform>Aus %n Beispiel.</numerusform>
            <numerusform>Aus %n Beispielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>%1% missing</source>
        <translation>%1 % fehlen</translation>
    </message>
    <message>
        <source>% of cells</source>
        <translation>% der Zellen</translation>
    </message>
    <message>
        <source>Missing everywhere</source>
        <translation>Fehlt überall</translation>
    </message>
</context>
<context>
    <name>solarflow::ComparePage</name>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Wischen</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Ways to compare</source>
        <translation>Vergleichsarten</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>Zweites Modell</translation>
    </message>
    <message>
        <source>Divider</source>
        <translation>Trennlinie</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source> members</source>
        <translation> Mitglieder</translation>
    </message>
    <message>
        <source>Click a map to move the transect, or hold Shift and drag to draw one.</source>
        <translation>Klicken Sie auf eine Karte, um das Transekt zu verschieben, oder ziehen Sie mit der Umschalttaste ein neues.</translation>
    </message>
</context>
<context>
    <name>solarflow::Comparisons</name>
    <message>
        <source>Computing…</source>
        <translation>Berechnung…</translation>
    </message>
    <message>
        <source>This model cannot run here.</source>
        <translation>Dieses Modell kann hier nicht laufen.</translation>
    </message>
    <message>
        <source>MAE %1 · RMSE %2</source>
        <translation>MAE %1 · RMSE %2</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Bias %1 · SSIM %2</source>
        <translation>Bias %1 · SSIM %2</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>Mean absolute difference %1</source>
        <translation>Mittlere absolute Differenz %1</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Mean %1 · CRPS %2</source>
        <translation>Mittel %1 · CRPS %2</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Mittel von %1</translation>
    </message>
    <message>
        <source>Transect from %1 to %2</source>
        <translation>Transekt von %1 bis %2</translation>
    </message>
    <message>
        <source>Distance (km)</source>
        <translation>Entfernung (km)</translation>
    </message>
    <message>
        <source>Distance (cells)</source>
        <translation>Entfernung (Zellen)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
</context>
<context>
    <name>solarflow::ComplexityView</name>
    <message>
        <source>Over %1: r = %2</source>
        <translation>Gegenüber %1: r = %2</translation>
    </message>
    <message>
        <source>Scene complexity</source>
        <translation>Szenenkomplexität</translation>
    </message>
    <message>
        <source>Gain in MAE (%1)</source>
        <translation>MAE-Gewinn (%1)</translation>
    </message>
    <message>
        <source>Complexity needs the satellite channels.</source>
        <translation>Die Komplexität benötigt die Satellitenkanäle.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Binned mean ± standard error</source>
        <translation>Klassenmittel ± Standardfehler</translation>
    </message>
    <message>
        <source>Choose a second model to compare with.</source>
        <translation>Wählen Sie ein zweites Modell zum Vergleich.</translation>
    </message>
    <message>
        <source>What %1 gains on each sample</source>
        <translation>Gewinn von %1 je Beispiel</translation>
    </message>
</context>
<context>
    <name>solarflow::ConditionsView</name>
    <message>
        <source>MAE (%1)</source>
        <translation>MAE (%1)</translation>
    </message>
    <message>
        <source>This data set has no such channel.</source>
        <translation>Dieser Datensatz hat keinen solchen Kanal.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Error by the sun&apos;s zenith angle</source>
        <translation>Fehler nach Sonnenzenitwinkel</translation>
    </message>
    <message>
        <source>Zenith angle (°)</source>
        <translation>Zenitwinkel (°)</translation>
    </message>
    <message>
        <source>Error by cloud fraction</source>
        <translation>Fehler nach Bedeckungsgrad</translation>
    </message>
    <message>
        <source>Cloud fraction</source>
        <translation>Bedeckungsgrad</translation>
    </message>
    <message>
        <source>Error by month</source>
        <translation>Fehler nach Monat</translation>
    </message>
    <message>
        <source>Error by local solar time</source>
        <translation>Fehler nach lokaler Sonnenzeit</translation>
    </message>
    <message>
        <source>Mean solar time (h)</source>
        <translation>Mittlere Sonnenzeit (h)</translation>
    </message>
</context>
<context>
    <name>solarflow::DataPage</name>
    <message>
        <source>Simulated scenes</source>
        <translation>Simulierte Szenen</translation>
    </message>
    <message>
        <source>These scenes come from SolarFlow&apos;s simulator.</source>
        <translation>Diese Szenen stammen aus dem Simulator von SolarFlow.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Get data</source>
        <translation>Daten holen</translation>
    </message>
    <message>
        <source>Views of the data</source>
        <translation>Ansichten der Daten</translation>
    </message>
    <message>
        <source>What was read?</source>
        <translation>Was wurde gelesen?</translation>
    </message>
    <message>
        <source>These scenes are simulated.</source>
        <translation>Diese Szenen sind simuliert.</translation>
    </message>
</context>
<context>
    <name>solarflow::DaySlides</name>
    <message>
        <source>Scene %1 of %2. Each is predicted on its own.</source>
        <translation>Szene %1 von %2. Jede wird für sich vorhergesagt.</translation>
    </message>
    <message>
        <source>The mean absolute error is %1, and the baseline&apos;s %2.</source>
        <translation>Der mittlere absolute Fehler beträgt %1, der des Basisfelds %2.</translation>
    </message>
    <message>
        <source>The model moved the baseline by %1 on average.</source>
        <translation>Das Modell hat das Basisfeld im Mittel um %1 verändert.</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>Mittlerer absoluter Fehler</translation>
    </message>
    <message>
        <source>Mean of the map</source>
        <translation>Mittel der Karte</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basisfeld</translation>
    </message>
</context>
<context>
    <name>solarflow::Diagnostics</name>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>solarflow::DownloadGuide</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save the script…</source>
        <translation>&amp;Skript speichern…</translation>
    </message>
    <message>
        <source>The ERA5 request</source>
        <translation>Die ERA5-Anfrage</translation>
    </message>
    <message>
        <source>Save the ERA5 request</source>
        <translation>ERA5-Anfrage speichern</translation>
    </message>
    <message>
        <source>1. SolarCube, to train and score</source>
        <translation>1. SolarCube, zum Trainieren und Bewerten</translation>
    </message>
    <message>
        <source>From %1, take SolarCube_sitelist.csv, one SolarCube_2018_N.zip of about 2 GB for each tile, and SolarCube_insitu.csv for the stations.</source>
        <translation>Laden Sie von %1 die Datei SolarCube_sitelist.csv, je Kachel eine SolarCube_2018_N.zip mit etwa 2 GB und für die Stationen SolarCube_insitu.csv herunter.</translation>
    </message>
    <message>
        <source>2. ERA5</source>
        <translation>2. ERA5</translation>
    </message>
    <message>
        <source>Choose among the paper&apos;s tiles, or give a region of your own, and run the script.</source>
        <translation>Wählen Sie unter den Kacheln des Papers oder geben Sie eine eigene Region an, und führen Sie das Skript aus.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>North, west, south, east</source>
        <translation>Nord, West, Süd, Ost</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>&amp;Region</translation>
    </message>
    <message>
        <source>F&amp;irst day</source>
        <translation>&amp;Erster Tag</translation>
    </message>
    <message>
        <source>&amp;Last day</source>
        <translation>&amp;Letzter Tag</translation>
    </message>
    <message>
        <source>3. Import</source>
        <translation>3. Import</translation>
    </message>
    <message>
        <source>Put the files in one folder, and drop it on this window.</source>
        <translation>Legen Sie die Dateien in einen Ordner und ziehen Sie ihn auf dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>solarflow::DroppedView</name>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Dropped samples</source>
        <translation>Verworfene Beispiele</translation>
    </message>
</context>
<context>
    <name>solarflow::ErrorsView</name>
    <message>
        <source>Worst scenes</source>
        <translation>Schlechteste Szenen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basisfeld</translation>
    </message>
    <message>
        <source>Mean error (model − reference) at %1; samples: %2</source>
        <translation>Mittlerer Fehler (Modell − Referenz) bei %1; Beispiele: %2</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>solarflow::ExamplesView</name>
    <message>
        <source>% of the range under the reference</source>
        <translation>% des Bereichs unter der Referenz</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The middle scene of each site, with MAE / RMSE</source>
        <translation>Die mittlere Szene jedes Standorts, mit MAE / RMSE</translation>
    </message>
</context>
<context>
    <name>solarflow::ExplorePage</name>
    <message>
        <source>Computing…</source>
        <translation>Berechnung…</translation>
    </message>
    <message>
        <source>This model cannot run here.</source>
        <translation>Dieses Modell kann hier nicht laufen.</translation>
    </message>
    <message>
        <source>Run it anyway</source>
        <translation>Trotzdem ausführen</translation>
    </message>
</context>
<context>
    <name>solarflow::ExportDialog</name>
    <message>
        <source>Dar&amp;k background</source>
        <translation>D&amp;unkler Hintergrund</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Copy the co&amp;mmand</source>
        <translation>Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>G&amp;röße</translation>
    </message>
    <message>
        <source>Wi&amp;dth</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>Höh&amp;e</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Auf&amp;lösung</translation>
    </message>
    <message>
        <source>This slide</source>
        <translation>Diese Folie</translation>
    </message>
    <message>
        <source>Film: %1</source>
        <translation>Film: %1</translation>
    </message>
    <message>
        <source>The scene&apos;s fields, with every level</source>
        <translation>Die Felder der Szene, mit allen Stufen</translation>
    </message>
    <message>
        <source>PDF, with real text</source>
        <translation>PDF, mit echtem Text</translation>
    </message>
    <message>
        <source>CSV of its numbers</source>
        <translation>CSV mit den Zahlen</translation>
    </message>
    <message>
        <source>One column, %1 mm</source>
        <translation>Eine Spalte, %1 mm</translation>
    </message>
    <message>
        <source>One and a half columns, %1 mm</source>
        <translation>Anderthalb Spalten, %1 mm</translation>
    </message>
    <message>
        <source>Two columns, %1 mm</source>
        <translation>Zwei Spalten, %1 mm</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>%1 mm wide in print</source>
        <translation>Im Druck %1 mm breit</translation>
    </message>
</context>
<context>
    <name>solarflow::Figure</name>
    <message>
        <source>Export this figure</source>
        <translation>Diese Abbildung exportieren</translation>
    </message>
</context>
<context>
    <name>solarflow::Filmstrip</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>solarflow::GroundView</name>
    <message>
        <source>Against the pyranometer</source>
        <translation>Vergleich mit dem Pyranometer</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Pyranometer</source>
        <translation>Pyranometer</translation>
    </message>
    <message>
        <source>Satellite reference</source>
        <translation>Satellitenreferenz</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>MAE
W/m²</source>
        <translation>MAE
W/m²</translation>
    </message>
    <message>
        <source>RMSE
W/m²</source>
        <translation>RMSE
W/m²</translation>
    </message>
    <message>
        <source>Bias
W/m²</source>
        <translation>Bias
W/m²</translation>
    </message>
    <message>
        <source>Daily MAE
kWh/m²</source>
        <translation>Tages-MAE
kWh/m²</translation>
    </message>
    <message>
        <source>Daily bias
kWh/m²</source>
        <translation>Tages-Bias
kWh/m²</translation>
    </message>
    <message>
        <source>Against the pyranometer at %1: %2, %3</source>
        <translation>Vergleich mit dem Pyranometer bei %1: %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n Beispiel</numerusform>
            <numerusform>%n Beispiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole day(s)</source>
        <translation>
            <numerusform>%n ganzer Tag</numerusform>
            <numerusform>%n ganze Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily totals</source>
        <translation>Tagessummen</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Irradiation (kWh/m²)</source>
        <translation>Einstrahlung (kWh/m²)</translation>
    </message>
    <message>
        <source>No day has been scored from morning to evening.</source>
        <translation>Kein Tag wurde von morgens bis abends bewertet.</translation>
    </message>
    <message>
        <source>Hour by hour</source>
        <translation>Stunde für Stunde</translation>
    </message>
    <message>
        <source>Daylight hours of the scored days</source>
        <translation>Tageslichtstunden der bewerteten Tage</translation>
    </message>
    <message>
        <source>Irradiance (W/m²)</source>
        <translation>Bestrahlungsstärke (W/m²)</translation>
    </message>
    <message>
        <source>No station has a value for a scored sample here.</source>
        <translation>Keine Station hat hier einen Wert für ein bewertetes Beispiel.</translation>
    </message>
</context>
<context>
    <name>solarflow::ImportAssistant</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>Coarse field</source>
        <translation>Grobes Feld</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>Zu importierende Dateien</translation>
    </message>
    <message>
        <source>A&amp;dd files…</source>
        <translation>Dateien hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Data set&apos;s folder</source>
        <translation>Ordner des Datensatzes</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>Dateien werden gesucht</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>SolarCube</source>
        <translation>SolarCube</translation>
    </message>
    <message>
        <source>Reference and conditions</source>
        <translation>Referenz und Bedingungen</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper&apos;s samples</source>
        <translation>Beispiele des Papers</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Arrays and images</source>
        <translation>Arrays und Bilder</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Bodenmessung</translation>
    </message>
    <message>
        <source>%1 × %2 at %3°</source>
        <translation>%1 × %2 zu %3°</translation>
    </message>
    <message>
        <source>Add ERA5 as GRIB or NetCDF, and with it any of SolarCube, other NetCDF on a latitude-longitude grid, and station files; or the paper&apos;s folders of samples; or arrays or images. Files can also be dropped here.</source>
        <translation>Fügen Sie ERA5 als GRIB oder NetCDF hinzu, dazu nach Bedarf SolarCube, weitere NetCDF-Dateien auf einem Breiten-Längen-Gitter und Stationsdateien; oder die Beispielordner des Papers; oder Arrays oder Bilder. Sie können Dateien auch hierher ziehen.</translation>
    </message>
    <message>
        <source>Checking the choices…</source>
        <translation>Die Auswahl wird geprüft…</translation>
    </message>
    <message>
        <source>How it will be read</source>
        <translation>Wie gelesen wird</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message numerus="yes">
        <source>Ready to import %n sample(s).</source>
        <translation>
            <numerusform>%n Beispiel ist bereit zum Import.</numerusform>
            <numerusform>%n Beispiele sind bereit zum Import.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to import %n tile(s), %1.</source>
        <translation>
            <numerusform>%n Kachel ist bereit zum Import, %1.</numerusform>
            <numerusform>%n Kacheln sind bereit zum Import, %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::ImportForm</name>
    <message>
        <source>Go on if sources are hours apart</source>
        <translation>Trotz Stundenversatz der Quellen fortfahren</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>&amp;Kacheln</translation>
    </message>
    <message>
        <source>&amp;Box</source>
        <translation>Au&amp;sschnitt</translation>
    </message>
    <message>
        <source>All, or N, W, S, E</source>
        <translation>Alles oder N, W, S, O</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>The first day, or 2018-06-01</source>
        <translation>Erster Tag oder 2018-06-01</translation>
    </message>
    <message>
        <source>T&amp;o</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>&amp;Coarse field</source>
        <translation>Grobes &amp;Feld</translation>
    </message>
    <message>
        <source>R&amp;eference</source>
        <translation>&amp;Referenz</translation>
    </message>
    <message>
        <source>More co&amp;nditions</source>
        <translation>&amp;Weitere Bedingungen</translation>
    </message>
    <message>
        <source>&amp;Pairing</source>
        <translation>Z&amp;uordnung</translation>
    </message>
    <message>
        <source>Aligned hours</source>
        <translation>Gleiche Stunden</translation>
    </message>
    <message>
        <source>The paper&apos;s: an hour early</source>
        <translation>Wie im Paper: eine Stunde früher</translation>
    </message>
    <message>
        <source>Thresholds and grid</source>
        <translation>Schwellen und Gitter</translation>
    </message>
    <message>
        <source>The station&apos;s table</source>
        <translation>Die Tabelle der Station</translation>
    </message>
    <message>
        <source>A time is</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>As the table says</source>
        <translation>Laut Tabelle</translation>
    </message>
    <message>
        <source>Its period&apos;s start</source>
        <translation>Beginn des Zeitraums</translation>
    </message>
    <message>
        <source>Its period&apos;s middle</source>
        <translation>Mitte des Zeitraums</translation>
    </message>
    <message>
        <source>Its period&apos;s end</source>
        <translation>Ende des Zeitraums</translation>
    </message>
    <message>
        <source>An instant</source>
        <translation>Ein Zeitpunkt</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC-Versatz</translation>
    </message>
    <message>
        <source>Hours ahead of UTC</source>
        <translation>Stunden Vorsprung vor UTC</translation>
    </message>
    <message>
        <source>Station at</source>
        <translation>Stationsort</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Breite, Länge</translation>
    </message>
    <message>
        <source>Arrays and images</source>
        <translation>Arrays und Bilder</translation>
    </message>
    <message>
        <source>The files are</source>
        <translation>Die Dateien sind</translation>
    </message>
    <message>
        <source>Fine fields, to learn and score</source>
        <translation>Feine Felder zum Lernen und Bewerten</translation>
    </message>
    <message>
        <source>Coarse fields, to enlarge</source>
        <translation>Grobe Felder zum Vergrößern</translation>
    </message>
    <message>
        <source>HDF5 array</source>
        <translation>HDF5-Array</translation>
    </message>
    <message>
        <source>The only one, or tensor</source>
        <translation>Das einzige oder tensor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Such as vorticity</source>
        <translation>Zum Beispiel vorticity</translation>
    </message>
    <message>
        <source>By names and units</source>
        <translation>Nach Namen und Einheiten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation>%1 mit %2°</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>solarflow::Inspector</name>
    <message>
        <source>Determines the noise that the flow starts from.</source>
        <translation>Bestimmt das Rauschen, von dem der Flow ausgeht.</translation>
    </message>
    <message>
        <source>Literal (equation 23)</source>
        <translation>Wörtlich (Gleichung 23)</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>&amp;Update rule</source>
        <translation>&amp;Update-Regel</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>SSIM</source>
        <translation>SSIM</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>Basisfeld %1</translation>
    </message>
    <message>
        <source>no reference</source>
        <translation>keine Referenz</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
</context>
<context>
    <name>solarflow::LinkedMaps</name>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole tile</source>
        <translation>Ganze Kachel zeigen</translation>
    </message>
    <message>
        <source>Pixel to the north</source>
        <translation>Pixel im Norden</translation>
    </message>
    <message>
        <source>Pixel to the south</source>
        <translation>Pixel im Süden</translation>
    </message>
    <message>
        <source>Pixel to the west</source>
        <translation>Pixel im Westen</translation>
    </message>
    <message>
        <source>Pixel to the east</source>
        <translation>Pixel im Osten</translation>
    </message>
    <message>
        <source>No pixel</source>
        <translation>Kein Pixel</translation>
    </message>
</context>
<context>
    <name>solarflow::MainWindow</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>solarflow::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a data set, a run or raw files</source>
        <translation>Datensatz, Lauf oder Rohdateien öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;model…</source>
        <translation>&amp;Modell öffnen…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Models (*.safetensors *.pt *.pth)</source>
        <translation>Modelle (*.safetensors *.pt *.pth)</translation>
    </message>
    <message>
        <source>Open &amp;workspace…</source>
        <translation>A&amp;rbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Workspaces (*.solarflow)</source>
        <translation>Arbeitsbereiche (*.solarflow)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import files…</source>
        <translation>Dateien &amp;importieren…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>Demo ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Save workspace</source>
        <translation>Arbeitsbereich &amp;speichern</translation>
    </message>
    <message>
        <source>Save workspace &amp;as…</source>
        <translation>Arbeitsbereich speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Copy the command</source>
        <translation>Befehl &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Colour &amp;ranges…</source>
        <translation>&amp;Farbbereiche…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>Start again now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Present this &amp;scene</source>
        <translation>Diese &amp;Szene präsentieren</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Present the &amp;playlist</source>
        <translation>Ab&amp;folge präsentieren</translation>
    </message>
    <message>
        <source>&amp;Bookmark this scene</source>
        <translation>&amp;Lesezeichen für diese Szene setzen</translation>
    </message>
    <message>
        <source>Bookmarked %1.</source>
        <translation>Das Lesezeichen für %1 wurde gesetzt.</translation>
    </message>
    <message>
        <source>&amp;Edit the playlist…</source>
        <translation>Abfolge &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Diagnostics</source>
        <translation>D&amp;iagnose</translation>
    </message>
    <message>
        <source>&amp;About SolarFlow</source>
        <translation>Über &amp;SolarFlow</translation>
    </message>
    <message>
        <source>About SolarFlow</source>
        <translation>Über SolarFlow</translation>
    </message>
    <message>
        <source>%1 downscales surface solar radiation.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.

Coastlines and borders: Natural Earth. Colour maps: Fabio Crameri. The German and Chinese texts are model-translated.</source>
        <translation>%1 dient dem Downscaling der Sonnenstrahlung am Boden.

Es ist freie Software unter der GNU General Public License, Version 3 oder später, und wird ohne Gewährleistung bereitgestellt.

Küstenlinien und Grenzen: Natural Earth. Farbskalen: Fabio Crameri. Die deutschen und chinesischen Texte wurden von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>The Train page&apos;s figures can only be exported from the window.</source>
        <translation>Die Abbildungen der Seite Training lassen sich nur aus dem Fenster exportieren.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Beim Präsentieren</translation>
    </message>
</context>
<context>
    <name>solarflow::ModelChooser</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The model that the others are compared with</source>
        <translation>Das Modell, mit dem die anderen verglichen werden</translation>
    </message>
    <message numerus="yes">
        <source>against %n model(s)</source>
        <translation>
            <numerusform>gegen %n Modell</numerusform>
            <numerusform>gegen %n Modelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>solarflow::NewRunPanel</name>
    <message>
        <source>The training split</source>
        <translation>Teilmenge Training</translation>
    </message>
    <message>
        <source>All samples (unvalidated)</source>
        <translation>Alle Beispiele (unvalidiert)</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>Wie im Paper</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>&amp;Learn from</source>
        <translation>&amp;Lernen aus</translation>
    </message>
    <message>
        <source>Start f&amp;rom</source>
        <translation>Starten &amp;von</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Methode</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>Vorgab&amp;e</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>Ge&amp;rät</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Estimate</source>
        <translation>S&amp;chätzen</translation>
    </message>
    <message>
        <source>Trying a few steps…</source>
        <translation>Einige Probeschritte laufen…</translation>
    </message>
    <message>
        <source>Slurm script…</source>
        <translation>Slurm-Skript…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>The study&apos;s runs appear here as they begin. Its report will be %1.</source>
        <translation>Die Läufe der Studie erscheinen hier, sobald sie beginnen. Der Bericht wird als %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1: %2 training and %3 validation samples</source>
        <translation>%1: %2 Trainings- und %3 Validierungsbeispiele</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Zufällige Gewichte</translation>
    </message>
    <message>
        <source>Estimate tries a few steps to tell the run&apos;s time and memory.</source>
        <translation>„Schätzen“ ermittelt mit einigen Probeschritten Dauer und Speicherbedarf des Laufs.</translation>
    </message>
    <message>
        <source>Save a Slurm script</source>
        <translation>Slurm-Skript speichern</translation>
    </message>
    <message>
        <source>Saved %1. Check the paths at its top, then submit it with sbatch.</source>
        <translation>%1 wurde gespeichert. Prüfen Sie die Pfade am Anfang des Skripts und reichen Sie es dann mit sbatch ein.</translation>
    </message>
</context>
<context>
    <name>solarflow::Opener</name>
    <message>
        <source>Converting %1</source>
        <translation>%1 wird konvertiert</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n scene(s) into %1.</source>
        <translation>
            <numerusform>%n Szene wurde nach %1 importiert.</numerusform>
            <numerusform>%n Szenen wurden nach %1 importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Data page shows what was read and left out.</source>
        <translation>Die Seite Daten zeigt, was gelesen und was ausgelassen wurde.</translation>
    </message>
    <message>
        <source>%1 needs other inputs, so %2 is selected.</source>
        <translation>%1 benötigt andere Eingaben, daher ist %2 ausgewählt.</translation>
    </message>
</context>
<context>
    <name>solarflow::OverviewView</name>
    <message>
        <source>How it was read</source>
        <translation>Wie gelesen wurde</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>The mean day at the stations</source>
        <translation>Mittlerer Tagesgang an den Stationen</translation>
    </message>
    <message>
        <source>The mean day</source>
        <translation>Mittlerer Tagesgang</translation>
    </message>
    <message numerus="yes">
        <source>Mean solar time (h), from %n sample(s)</source>
        <translation>
            <numerusform>Mittlere Sonnenzeit (h), aus %n Beispiel</numerusform>
            <numerusform>Mittlere Sonnenzeit (h), aus %n Beispielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading samples…</source>
        <translation>Beispiele werden gelesen…</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Pyranometer</source>
        <translation>Pyranometer</translation>
    </message>
</context>
<context>
    <name>solarflow::PlaylistDialog</name>
    <message>
        <source>Playlist</source>
        <translation>Abfolge</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>No bookmarks yet. Choose a scene in the window, and bookmark it.</source>
        <translation>Es gibt noch keine Lesezeichen. Wählen Sie im Fenster eine Szene und setzen Sie ein Lesezeichen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It is shown on the slides.</source>
        <translation>Sie wird auf den Folien angezeigt.</translation>
    </message>
    <message>
        <source>&amp;Go there</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Früher</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Show as</source>
        <translation>Da&amp;rstellung</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>&amp;Notiz</translation>
    </message>
</context>
<context>
    <name>solarflow::Plot</name>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>solarflow::PresentPage</name>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>Voriges Lesezeichen</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Show the reference or the baseline</source>
        <translation>Referenz oder Basisfeld zeigen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Look from higher up</source>
        <translation>Von weiter oben betrachten</translation>
    </message>
    <message>
        <source>Look from lower down</source>
        <translation>Von weiter unten betrachten</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Bildschirm ausblenden</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Berechnung…</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>solarflow::RangesDialog</name>
    <message>
        <source>Colour ranges</source>
        <translation>Farbbereiche</translation>
    </message>
    <message>
        <source>By scene</source>
        <translation>Je nach Szene</translation>
    </message>
    <message>
        <source>&amp;Lowest value</source>
        <translation>&amp;Niedrigster Wert</translation>
    </message>
    <message>
        <source>&amp;Highest value</source>
        <translation>Höchster &amp;Wert</translation>
    </message>
    <message>
        <source>Largest &amp;error</source>
        <translation>Größter &amp;Fehler</translation>
    </message>
    <message>
        <source>Give both values, the lowest first, or neither. The largest error must be above zero.</source>
        <translation>Geben Sie beide Werte an, den niedrigsten zuerst, oder keinen. Der größte Fehler muss über null liegen.</translation>
    </message>
</context>
<context>
    <name>solarflow::RunPlots</name>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>MAE (%1)</source>
        <translation>MAE (%1)</translation>
    </message>
    <message>
        <source>This run holds no samples out.</source>
        <translation>Dieser Lauf hält keine Beispiele zurück.</translation>
    </message>
    <message>
        <source>No validation yet.</source>
        <translation>Noch keine Validierung.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss (standardised)</source>
        <translation>Verlust (standardisiert)</translation>
    </message>
    <message>
        <source>No steps yet.</source>
        <translation>Noch keine Schritte.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Latest validation by level</source>
        <translation>Letzte Validierung nach Stufe</translation>
    </message>
    <message>
        <source>Level (0 is the generator)</source>
        <translation>Stufe (0 ist der Generator)</translation>
    </message>
</context>
<context>
    <name>solarflow::RunPreview</name>
    <message>
        <source>The best model so far</source>
        <translation>Das bisher beste Modell</translation>
    </message>
    <message>
        <source>A scene appears here after the first checkpoint.</source>
        <translation>Nach dem ersten Checkpoint erscheint hier eine Szene.</translation>
    </message>
    <message>
        <source>%1, %2, after %3 steps: MAE %4.</source>
        <translation>%1, %2, nach %3 Schritten: MAE %4.</translation>
    </message>
    <message>
        <source>The scene is simulated.</source>
        <translation>Die Szene ist simuliert.</translation>
    </message>
    <message>
        <source>The model learned from simulated data.</source>
        <translation>Das Modell hat aus simulierten Daten gelernt.</translation>
    </message>
    <message>
        <source>The model is trained on it.</source>
        <translation>Das Modell wird auf dieser Szene trainiert.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>solarflow::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Best MAE</source>
        <translation>Bester MAE</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>solarflow::SceneBrowser</name>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>Vorige Szene</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Nächste Szene</translation>
    </message>
    <message>
        <source>None match</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>solarflow::SceneMaps</name>
    <message>
        <source>Show what the step changed</source>
        <translation>Zeigen, was der Schritt geändert hat</translation>
    </message>
    <message>
        <source>Show an input channel</source>
        <translation>Einen Eingabekanal zeigen</translation>
    </message>
    <message>
        <source>Input channel</source>
        <translation>Eingabekanal</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Change from the baseline</source>
        <translation>Änderung zum Basisfeld</translation>
    </message>
    <message>
        <source>Change in this step</source>
        <translation>Änderung im Schritt</translation>
    </message>
    <message>
        <source>Error (model − reference)</source>
        <translation>Fehler (Modell − Referenz)</translation>
    </message>
</context>
<context>
    <name>solarflow::SceneNotes</name>
    <message>
        <source>Simulated scene</source>
        <translation>Simulierte Szene</translation>
    </message>
    <message>
        <source>This scene comes from SolarFlow&apos;s simulator. It was never observed.</source>
        <translation>Diese Szene stammt aus dem Simulator von SolarFlow. Sie wurde nie beobachtet.</translation>
    </message>
    <message>
        <source>Model learned from simulated data</source>
        <translation>Modell lernte aus simulierten Daten</translation>
    </message>
    <message>
        <source>Fine-tune it on real data before relying on its numbers.</source>
        <translation>Trainieren Sie es mit echten Daten nach, bevor Sie sich auf seine Zahlen verlassen.</translation>
    </message>
    <message>
        <source>Trained on this scene</source>
        <translation>Auf dieser Szene trainiert</translation>
    </message>
    <message>
        <source>The model has seen this day, so its score here flatters it.</source>
        <translation>Das Modell hat diesen Tag gesehen, daher fällt seine Bewertung hier zu gut aus.</translation>
    </message>
    <message>
        <source>Unvalidated</source>
        <translation>Unvalidiert</translation>
    </message>
    <message>
        <source>No samples were held out when this model was trained.</source>
        <translation>Beim Training dieses Modells wurden keine Beispiele zurückgehalten.</translation>
    </message>
    <message>
        <source>Hours paired differently</source>
        <translation>Stunden anders zugeordnet</translation>
    </message>
    <message>
        <source>The model learned from ERA5 hours that were an hour apart from these.</source>
        <translation>Das Modell hat aus ERA5-Stunden gelernt, die gegenüber diesen um eine Stunde versetzt waren.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>This scene is simulated.</source>
        <translation>Diese Szene ist simuliert.</translation>
    </message>
    <message>
        <source>Model %1, seed %2.</source>
        <translation>Modell %1, Seed %2.</translation>
    </message>
</context>
<context>
    <name>solarflow::ScoresView</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Not computed: it needs pretrained weights. Turn on LPIPS and FID, or run &apos;solarflow fetch&apos;.</source>
        <translation>Nicht berechnet: Dafür sind vortrainierte Gewichte nötig. Schalten Sie LPIPS und FID ein oder führen Sie „solarflow fetch“ aus.</translation>
    </message>
    <message>
        <source>LPIPS</source>
        <translation>LPIPS</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>The Fréchet Inception distance, once the whole split is scored. It depends on the number of samples.</source>
        <translation>Die Fréchet-Inception-Distanz, sobald die ganze Teilmenge bewertet ist. Sie hängt von der Zahl der Beispiele ab.</translation>
    </message>
    <message>
        <source>CSV files have its logarithm to base 10.</source>
        <translation>CSV-Dateien enthalten den Logarithmus zur Basis 10.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Konkurrent</translation>
    </message>
    <message>
        <source>Mean gain</source>
        <translation>Mittl. Gewinn</translation>
    </message>
    <message>
        <source>Samples won (%)</source>
        <translation>Gewonnen (%)</translation>
    </message>
    <message>
        <source>Wilcoxon W</source>
        <translation>Wilcoxon-W</translation>
    </message>
    <message>
        <source>p, by sample</source>
        <translation>p, je Beispiel</translation>
    </message>
    <message>
        <source>p, by site and day</source>
        <translation>p, je Standort und Tag</translation>
    </message>
    <message>
        <source>p, by case</source>
        <translation>p, je Fall</translation>
    </message>
    <message>
        <source>r with complexity</source>
        <translation>r mit Komplexität</translation>
    </message>
    <message>
        <source>The rival&apos;s MAE minus the first model&apos;s, averaged over samples.</source>
        <translation>Der MAE des Konkurrenten minus der des ersten Modells, über die Beispiele gemittelt.</translation>
    </message>
    <message>
        <source>The share of samples on which the first model has the lower MAE.</source>
        <translation>Der Anteil der Beispiele, bei denen das erste Modell den niedrigeren MAE hat.</translation>
    </message>
    <message>
        <source>The smaller sum of signed ranks.</source>
        <translation>Die kleinere der beiden Vorzeichen-Rangsummen.</translation>
    </message>
    <message>
        <source>The paper&apos;s two-sided test. Hours of one day are correlated, so it overstates the evidence.</source>
        <translation>Der zweiseitige Test des Papers. Die Stunden eines Tages sind korreliert, daher überschätzt er die Evidenz.</translation>
    </message>
    <message>
        <source>The same test on the mean gain of each site and day.</source>
        <translation>Derselbe Test für den mittleren Gewinn je Standort und Tag.</translation>
    </message>
    <message>
        <source>Pearson&apos;s correlation between gain and scene complexity.</source>
        <translation>Die Pearson-Korrelation zwischen Gewinn und Szenenkomplexität.</translation>
    </message>
    <message>
        <source>Error by level</source>
        <translation>Fehler nach Stufe</translation>
    </message>
    <message>
        <source>Level (0 is the generator)</source>
        <translation>Stufe (0 ist der Generator)</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Leistungsspektrum</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Power relative to the reference</source>
        <translation>Leistung relativ zur Referenz</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Rank histogram</source>
        <translation>Ranghistogramm</translation>
    </message>
    <message>
        <source>Members below the reference</source>
        <translation>Mitglieder unter der Referenz</translation>
    </message>
    <message>
        <source>Cells (%)</source>
        <translation>Zellen (%)</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Scores, with 95% intervals from a bootstrap over days</source>
        <translation>Metriken, mit 95-%-Intervallen aus einem Bootstrap über Tage</translation>
    </message>
    <message>
        <source>Scores, with 95% intervals from a bootstrap over cases</source>
        <translation>Metriken, mit 95-%-Intervallen aus einem Bootstrap über Fälle</translation>
    </message>
    <message>
        <source>Paired tests of %1</source>
        <translation>Gepaarte Tests für %1</translation>
    </message>
</context>
<context>
    <name>solarflow::Selection</name>
    <message>
        <source>Split</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>Alle Teilmengen</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Alle Standorte</translation>
    </message>
</context>
<context>
    <name>solarflow::SettingsForm</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>%1 Takes %2.</source>
        <translation>%1 Zulässig: %2.</translation>
    </message>
</context>
<context>
    <name>solarflow::SheetView</name>
    <message>
        <source>%1 low</source>
        <translation>%1 Untergrenze</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1 Obergrenze</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>solarflow::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>solarflow::Slide</name>
    <message>
        <source>Computing…</source>
        <translation>Berechnung…</translation>
    </message>
</context>
<context>
    <name>solarflow::SolidView</name>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
</context>
<context>
    <name>solarflow::StationMap</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>solarflow::StationsView</name>
    <message>
        <source>Colour the stations by</source>
        <translation>Stationen färben nach</translation>
    </message>
    <message>
        <source>Colour by win rate</source>
        <translation>Farbe nach Siegquote</translation>
    </message>
    <message>
        <source>Colour by MAE</source>
        <translation>Farbe nach MAE</translation>
    </message>
    <message>
        <source>Colour by gain</source>
        <translation>Farbe nach Gewinn</translation>
    </message>
    <message>
        <source>Click a station or a row to filter every view.</source>
        <translation>Klicken Sie auf eine Station oder Zeile, um alle Ansichten zu filtern.</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Win rate
%</source>
        <translation>Siegquote
%</translation>
    </message>
    <message>
        <source>Gain
%1</source>
        <translation>Gewinn
%1</translation>
    </message>
    <message>
        <source>%1
MAE, %2</source>
        <translation>%1
MAE, %2</translation>
    </message>
    <message>
        <source>The share of each site&apos;s samples on which %1 has the lowest MAE</source>
        <translation>Der Anteil der Beispiele je Standort, bei denen %1 den niedrigsten MAE hat</translation>
    </message>
    <message>
        <source>The MAE of %1</source>
        <translation>Der MAE von %1</translation>
    </message>
    <message>
        <source>What %1 gains in MAE over each site&apos;s best rival</source>
        <translation>Der MAE-Gewinn von %1 gegenüber dem besten Konkurrenten je Standort</translation>
    </message>
</context>
<context>
    <name>solarflow::StepBar</name>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>solarflow::StepPlots</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Error by step</source>
        <translation>Fehler je Schritt</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Change by step</source>
        <translation>Änderung je Schritt</translation>
    </message>
    <message>
        <source>Mean absolute change</source>
        <translation>Mittlere absolute Änderung</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basisfeld</translation>
    </message>
    <message>
        <source>Power spectrum</source>
        <translation>Leistungsspektrum</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Dieser Schritt</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Click a map to follow one pixel through the steps.</source>
        <translation>Klicken Sie auf eine Karte, um ein Pixel durch die Schritte zu verfolgen.</translation>
    </message>
    <message>
        <source>Pixel at %1</source>
        <translation>Pixel bei %1</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>solarflow::StepSlides</name>
    <message>
        <source>%1 · %2 · seed %3</source>
        <translation>%1 · %2 · Seed %3</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Error (model − reference)</source>
        <translation>Fehler (Modell − Referenz)</translation>
    </message>
    <message>
        <source>Change from the baseline</source>
        <translation>Änderung zum Basisfeld</translation>
    </message>
    <message>
        <source>The coarse field is interpolated, and no network runs.</source>
        <translation>Das grobe Feld wird interpoliert; es läuft kein Netz.</translation>
    </message>
    <message>
        <source>One pass of the network adds fine detail to the baseline.</source>
        <translation>Ein Durchgang des Netzes fügt dem Basisfeld feine Details hinzu.</translation>
    </message>
    <message>
        <source>The model starts from the baseline plus random noise, which is no estimate.</source>
        <translation>Das Modell beginnt mit dem Basisfeld plus zufälligem Rauschen; das ist keine Schätzung.</translation>
    </message>
    <message>
        <source>The network moves the state one step towards an answer. It is not yet an estimate.</source>
        <translation>Das Netz bewegt den Zustand einen Schritt auf eine Lösung zu. Er ist noch keine Schätzung.</translation>
    </message>
    <message>
        <source>The refiner looks at the last estimate beside the inputs, and corrects it.</source>
        <translation>Der Refiner betrachtet die letzte Schätzung zusammen mit den Eingaben und korrigiert sie.</translation>
    </message>
    <message>
        <source>The last step arrives at the model&apos;s result.</source>
        <translation>Der letzte Schritt erreicht das Ergebnis des Modells.</translation>
    </message>
    <message>
        <source>The flow arrives at the first estimate, the generator&apos;s result.</source>
        <translation>Der Flow erreicht die erste Schätzung, das Ergebnis des Generators.</translation>
    </message>
    <message>
        <source>It moved the map by %1 on average.</source>
        <translation>Die Karte hat sich dabei im Mittel um %1 verändert.</translation>
    </message>
    <message>
        <source>The mean absolute error stayed at %1.</source>
        <translation>Der mittlere absolute Fehler blieb bei %1.</translation>
    </message>
    <message>
        <source>The mean absolute error fell from %1 to %2.</source>
        <translation>Der mittlere absolute Fehler sank von %1 auf %2.</translation>
    </message>
    <message>
        <source>The mean absolute error rose from %1 to %2.</source>
        <translation>Der mittlere absolute Fehler stieg von %1 auf %2.</translation>
    </message>
    <message>
        <source>Error as height</source>
        <translation>Fehler als Höhe</translation>
    </message>
    <message>
        <source>Difference from the result as height</source>
        <translation>Differenz zum Ergebnis als Höhe</translation>
    </message>
    <message>
        <source>Error at each step</source>
        <translation>Fehler in jedem Schritt</translation>
    </message>
    <message>
        <source>Difference from the result at each step</source>
        <translation>Differenz zum Ergebnis in jedem Schritt</translation>
    </message>
</context>
<context>
    <name>solarflow::Text</name>
    <message>
        <source>Writing samples</source>
        <translation>Beispiele werden geschrieben</translation>
    </message>
    <message>
        <source>Measuring the channels</source>
        <translation>Kanäle werden vermessen</translation>
    </message>
    <message>
        <source>It has several levels or ensemble members. Keep one of them.</source>
        <translation>Die Variable hat mehrere Niveaus oder Ensemble-Mitglieder. Behalten Sie nur eines davon.</translation>
    </message>
    <message>
        <source>%1: %2 times are in more than one file, and the first file&apos;s are used.</source>
        <translation>%1: %2 Zeitpunkte stehen in mehr als einer Datei; verwendet werden die der ersten.</translation>
    </message>
    <message>
        <source>At %1, %2 runs %3 h behind %4. Correct the times of the one that is not in UTC or is stamped otherwise than it says, or pass --ignore-lag.</source>
        <translation>Bei %1 liegt %2 um %3 h hinter %4 zurück. Korrigieren Sie die Zeiten der Quelle, die nicht in UTC vorliegt oder andere Zeitstempel hat als angegeben, oder geben Sie --ignore-lag an.</translation>
    </message>
    <message>
        <source>At %1, %2 runs %3 h ahead of %4. Correct the times of the one that is not in UTC or is stamped otherwise than it says, or pass --ignore-lag.</source>
        <translation>Bei %1 liegt %2 um %3 h vor %4. Korrigieren Sie die Zeiten der Quelle, die nicht in UTC vorliegt oder andere Zeitstempel hat als angegeben, oder geben Sie --ignore-lag an.</translation>
    </message>
    <message>
        <source>%1 averages %2 W/m² at %3, which sunlight cannot. Check its units and the period that it sums over.</source>
        <translation>%1 hat zum Zeitpunkt %3 ein Mittel von %2 W/m², was für Sonnenlicht unmöglich ist. Prüfen Sie die Einheit und den Zeitraum, über den summiert wird.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 gives no usable sample.%2 Check that the sources cover the same place and days, in daylight.</source>
        <translation>%1 ergibt kein brauchbares Beispiel.%2 Prüfen Sie, ob die Quellen denselben Ort und dieselben Tage bei Tageslicht abdecken.</translation>
    </message>
    <message>
        <source>The least mean of a sample&apos;s baseline and reference, in W/m².</source>
        <translation>Der kleinste zulässige Mittelwert von Basisfeld und Referenz eines Beispiels, in W/m².</translation>
    </message>
    <message>
        <source>The least share of a sample&apos;s cells that have a reference.</source>
        <translation>Der Mindestanteil der Zellen eines Beispiels, die eine Referenz haben.</translation>
    </message>
    <message>
        <source>The least share of a sample&apos;s cells in each visible channel.</source>
        <translation>Der Mindestanteil der Zellen eines Beispiels in jedem sichtbaren Kanal.</translation>
    </message>
    <message>
        <source>The size of the result&apos;s cells in degrees, if no reference sets it.</source>
        <translation>Die Zellgröße des Ergebnisses in Grad, wenn keine Referenz sie vorgibt.</translation>
    </message>
    <message>
        <source>How many times finer an array or image is than its coarse field.</source>
        <translation>Der Faktor, um den ein Array oder Bild feiner ist als sein grobes Feld.</translation>
    </message>
    <message>
        <source>Cut arrays and images into squares of this many cells; 0 keeps them whole.</source>
        <translation>Arrays und Bilder in Quadrate mit so vielen Zellen Seitenlänge schneiden; 0 lässt sie ganz.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a box. Give NORTH,WEST,SOUTH,EAST in degrees, such as 52,5,49,7.5.</source>
        <translation>„%1“ ist kein Ausschnitt. Geben Sie NORD,WEST,SÜD,OST in Grad an, etwa 52,5,49,7.5.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a place. Give LAT,LON in degrees, such as 37.7,-105.92.</source>
        <translation>„%1“ ist kein Ort. Geben Sie BREITE,LÄNGE in Grad an, etwa 37.7,-105.92.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date. Write 2018-06-01 or 2018-06-01T17:00.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie 2018-06-01 oder 2018-06-01T17:00.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 has nothing of tile %2. Check --tiles.</source>
        <translation>%1 enthält nichts zu Kachel %2. Prüfen Sie --tiles.</translation>
    </message>
    <message>
        <source>There is no SolarCube_sitelist.csv in %1. Add it: it says where the tiles are.</source>
        <translation>In %1 gibt es keine SolarCube_sitelist.csv. Fügen Sie die Datei hinzu: Sie gibt an, wo die Kacheln liegen.</translation>
    </message>
    <message>
        <source>%1 has no row for tile %2. Use SolarCube&apos;s whole site list.</source>
        <translation>%1 hat keine Zeile für Kachel %2. Verwenden Sie die vollständige Standortliste von SolarCube.</translation>
    </message>
    <message>
        <source>The coarse field does not cover all of the reference&apos;s grid, %1.</source>
        <translation>Das grobe Feld deckt nicht das ganze Gitter der Referenz ab, %1.</translation>
    </message>
    <message>
        <source>%1 has no cell within %2. Choose data of one place, or pass --reference none.</source>
        <translation>%1 hat keine Zelle innerhalb von %2. Wählen Sie Daten desselben Orts oder geben Sie --reference none an.</translation>
    </message>
    <message>
        <source>the box</source>
        <translation>dem Ausschnitt</translation>
    </message>
    <message>
        <source>%1 would give a grid of %2 x %3, and a field can have %4 cells. Choose a region with --box.</source>
        <translation>%1 ergäbe ein Gitter von %2 x %3, ein Feld kann aber nur %4 Zellen haben. Wählen Sie mit --box eine Region.</translation>
    </message>
    <message>
        <source>No file of the coarse field covers tile %1, %2.</source>
        <translation>Keine Datei des groben Felds deckt Kachel %1 ab, %2.</translation>
    </message>
    <message>
        <source>%1 does not cover tile %2, %3: it has %4. Download it for that area.</source>
        <translation>%1 deckt Kachel %2, %3, nicht ab, sondern enthält %4. Laden Sie die Daten für dieses Gebiet herunter.</translation>
    </message>
    <message>
        <source>from %1, in %2</source>
        <translation>aus %1, in %2</translation>
    </message>
    <message>
        <source>from %3 files such as %1, in %2</source>
        <translation>aus %3 Dateien wie %1, in %2</translation>
    </message>
    <message>
        <source>rows are turned north up</source>
        <translation>die Zeilen werden so gedreht, dass Norden oben liegt</translation>
    </message>
    <message>
        <source>preliminary values are used only where there are no final ones</source>
        <translation>vorläufige Werte werden nur verwendet, wo endgültige fehlen</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Coarse field: %1 %2.</source>
        <translation>Grobes Feld: %1 %2.</translation>
    </message>
    <message>
        <source>Condition: %1 %2.</source>
        <translation>Bedingung: %1 %2.</translation>
    </message>
    <message>
        <source>Conditions that are read in the same way: %1.</source>
        <translation>Bedingungen, die ebenso gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Reference: %1 %2.</source>
        <translation>Referenz: %1 %2.</translation>
    </message>
    <message>
        <source>The reference is converted to %1.</source>
        <translation>Die Referenz wird in %1 umgerechnet.</translation>
    </message>
    <message>
        <source>SolarCube: fill values are masked and each file&apos;s scale is applied; an hour is the mean of its four frames.</source>
        <translation>SolarCube: Füllwerte werden maskiert und der Skalierungsfaktor jeder Datei wird angewendet; eine Stunde ist das Mittel ihrer vier Einzelbilder.</translation>
    </message>
    <message>
        <source>There is no reference, so the data set can be predicted but not scored or trained on.</source>
        <translation>Es gibt keine Referenz, daher eignet sich der Datensatz für Vorhersagen, aber nicht zum Bewerten oder Trainieren.</translation>
    </message>
    <message>
        <source>Each hour takes ERA5&apos;s hour before it, as in the paper&apos;s code.</source>
        <translation>Jede Stunde erhält die vorangehende ERA5-Stunde, wie im Code des Papers.</translation>
    </message>
    <message>
        <source>Each sample has a period of the coarse field; other sources are averaged over it.</source>
        <translation>Jedes Beispiel umfasst einen Zeitraum des groben Felds; andere Quellen werden darüber gemittelt.</translation>
    </message>
    <message>
        <source>The baseline is the coarse field, interpolated bicubically.</source>
        <translation>Das Basisfeld ist das bikubisch interpolierte grobe Feld.</translation>
    </message>
    <message>
        <source>Negative radiation becomes zero. A sample needs means of %1 W/m², %2% of its reference and %3% of each visible channel.</source>
        <translation>Negative Strahlung wird auf null gesetzt. Ein Beispiel benötigt Mittelwerte von %1 W/m², %2 % seiner Referenz und %3 % jedes sichtbaren Kanals.</translation>
    </message>
    <message>
        <source>Variables without a role: %1. --condition adds one.</source>
        <translation>Variablen ohne Rolle: %1. --condition fügt eine hinzu.</translation>
    </message>
    <message>
        <source>SolarCube&apos;s tiles have no role.</source>
        <translation>Die Kacheln von SolarCube haben keine Rolle.</translation>
    </message>
    <message>
        <source>The files lack the paper&apos;s channels %1.</source>
        <translation>Den Dateien fehlen diese Kanäle des Papers: %1.</translation>
    </message>
    <message>
        <source>SolarCube&apos;s tiles cannot be cut to a box. Choose them with --tiles.</source>
        <translation>Die Kacheln von SolarCube lassen sich nicht auf einen Ausschnitt zuschneiden. Wählen Sie sie mit --tiles.</translation>
    </message>
    <message>
        <source>The paper&apos;s pairing shifts ERA5&apos;s radiation, and %1 is not that. Leave --pairing out.</source>
        <translation>Die Zuordnung des Papers verschiebt die ERA5-Strahlung, aber %1 ist etwas anderes. Lassen Sie --pairing weg.</translation>
    </message>
    <message>
        <source>The paper&apos;s samples have fixed tiles and channels. Leave out --box, --coarse, --reference and --condition.</source>
        <translation>Die Beispiele des Papers haben feste Kacheln und Kanäle. Lassen Sie --box, --coarse, --reference und --condition weg.</translation>
    </message>
    <message>
        <source>%1 has no sample in the chosen period. Check --from and --to.</source>
        <translation>%1 hat im gewählten Zeitraum kein Beispiel. Prüfen Sie --from und --to.</translation>
    </message>
    <message>
        <source>The paper&apos;s samples keep their values, and so the paper&apos;s pairing of hours.</source>
        <translation>Die Beispiele des Papers behalten ihre Werte und damit die Stundenzuordnung des Papers.</translation>
    </message>
    <message>
        <source>The reference is masked by valid_mask; a 0 in a satellite channel other than the cloud mask is a gap.</source>
        <translation>Die Referenz wird mit valid_mask maskiert; eine 0 in einem Satellitenkanal außer der Wolkenmaske ist eine Lücke.</translation>
    </message>
    <message>
        <source>The splits are those of the split lists.</source>
        <translation>Die Teilmengen entsprechen den Teilmengenlisten.</translation>
    </message>
    <message>
        <source>There are no split lists, so the splits are not the paper&apos;s.</source>
        <translation>Es gibt keine Teilmengenlisten, daher sind die Teilmengen nicht die des Papers.</translation>
    </message>
    <message>
        <source>The raw files beside the paper&apos;s samples are not used.</source>
        <translation>Die Rohdateien neben den Beispielen des Papers werden nicht verwendet.</translation>
    </message>
    <message>
        <source>--scale, --crop, --array and --name are for arrays and images, and %1 holds other data. Leave them out.</source>
        <translation>--scale, --crop, --array und --name gelten für Arrays und Bilder, aber %1 enthält andere Daten. Lassen Sie diese Optionen weg.</translation>
    </message>
    <message>
        <source>%1 has data from %2 to %3, and none in the chosen period. Check --from and --to.</source>
        <translation>%1 hat Daten von %2 bis %3, aber keine im gewählten Zeitraum. Prüfen Sie --from und --to.</translation>
    </message>
    <message>
        <source>Files with nothing to import: %1.</source>
        <translation>Dateien ohne importierbaren Inhalt: %1.</translation>
    </message>
    <message>
        <source>Stations are used only with solar radiation.</source>
        <translation>Stationen werden nur bei Sonnenstrahlung verwendet.</translation>
    </message>
    <message>
        <source>its sums run on from 00 UTC, as ERA5-Land&apos;s do, so each has the one before it subtracted</source>
        <translation>die Summen laufen wie bei ERA5-Land ab 00 UTC auf, daher wird von jeder die vorige abgezogen</translation>
    </message>
    <message>
        <source>It adds up from 00 UTC, and only sums of energy can be taken apart. Use ERA5 instead of ERA5-Land.</source>
        <translation>Die Variable summiert ab 00 UTC auf, und nur Energiesummen lassen sich zerlegen. Verwenden Sie ERA5 statt ERA5-Land.</translation>
    </message>
    <message>
        <source>each value is for the hour that ends at its stamp</source>
        <translation>jeder Wert gilt für die Stunde, die mit seinem Zeitstempel endet</translation>
    </message>
    <message>
        <source>It holds means over time, but no time bounds say whether a stamp begins or ends its period. Add the bounds.</source>
        <translation>Die Variable enthält Zeitmittel, aber keine Zeitgrenzen geben an, ob ein Zeitstempel seinen Zeitraum beginnt oder beendet. Ergänzen Sie die Grenzen.</translation>
    </message>
    <message>
        <source>each stamp is the middle of its period</source>
        <translation>jeder Zeitstempel ist die Mitte seines Zeitraums</translation>
    </message>
    <message>
        <source>It holds sums of energy, but no time bounds say over which periods. Add the bounds, or convert it to W m-2.</source>
        <translation>Die Variable enthält Energiesummen, aber keine Zeitgrenzen geben an, über welche Zeiträume. Ergänzen Sie die Grenzen oder rechnen Sie in W m-2 um.</translation>
    </message>
    <message>
        <source>J m-2 are divided by the seconds summed over</source>
        <translation>J m-2 werden durch die Sekunden des Summenzeitraums geteilt</translation>
    </message>
    <message>
        <source>Its coordinate %1 is not evenly spaced degrees. Regrid it, for instance with &apos;cdo remapbil&apos;.</source>
        <translation>Die Koordinate %1 besteht nicht aus Gradwerten in gleichen Abständen. Interpolieren Sie auf ein regelmäßiges Gitter, etwa mit „cdo remapbil“.</translation>
    </message>
    <message>
        <source>Its coordinate %1 declares %2 values; from 1 to %3 can be read. Check that the file is whole.</source>
        <translation>Die Koordinate %1 gibt %2 Werte an; lesbar sind 1 bis %3. Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>It has a further dimension, %1. Keep one entry of it.</source>
        <translation>Die Variable hat eine weitere Dimension, %1. Behalten Sie nur einen Eintrag davon.</translation>
    </message>
    <message>
        <source>It uses the calendar %1, whose days are not real dates. Convert it to the standard calendar.</source>
        <translation>Die Variable verwendet den Kalender %1, dessen Tage keine echten Kalendertage sind. Rechnen Sie in den Standardkalender um.</translation>
    </message>
    <message>
        <source>Its times are in &apos;%1&apos;. Give them in seconds, minutes, hours or days since a date after 1582.</source>
        <translation>Die Zeiten sind in „%1“ angegeben. Geben Sie sie in Sekunden, Minuten, Stunden oder Tagen seit einem Datum nach 1582 an.</translation>
    </message>
    <message>
        <source>One of its times, %1, is no date. Check that the file is whole.</source>
        <translation>Eine der Zeiten, %1, ist kein Datum. Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>%1 is cut off or lacks x_channels. Copy or make it again.</source>
        <translation>%1 ist abgeschnitten oder enthält kein x_channels. Kopieren oder erzeugen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 names the channel %2, which is not one of the paper&apos;s ten, or names it twice. Make the samples with the paper&apos;s channels.</source>
        <translation>%1 nennt den Kanal %2, der nicht zu den zehn des Papers gehört, oder nennt ihn doppelt. Erzeugen Sie die Beispiele mit den Kanälen des Papers.</translation>
    </message>
    <message>
        <source>%1 lacks the channel era_ssrd, which is the baseline. Make the samples with it.</source>
        <translation>In %1 fehlt der Kanal era_ssrd, der das Basisfeld ist. Erzeugen Sie die Beispiele mit diesem Kanal.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a date and time with a four-digit year. Write it as 2018-06-01 17:00.</source>
        <translation>%1: „%2“ ist kein Datum mit Uhrzeit und vierstelliger Jahreszahl. Schreiben Sie es wie 2018-06-01 17:00.</translation>
    </message>
    <message>
        <source>%1 lists samples, but their folders are not in %2. Add the folder with tile_01/month_01 and the rest.</source>
        <translation>%1 führt Beispiele auf, deren Ordner nicht in %2 liegen. Fügen Sie den Ordner mit tile_01/month_01 und den übrigen hinzu.</translation>
    </message>
    <message>
        <source>%1 names other channels than %2. Import them apart.</source>
        <translation>%1 nennt andere Kanäle als %2. Importieren Sie beide getrennt.</translation>
    </message>
    <message>
        <source>%1 is cut off within a line. Copy or make it again.</source>
        <translation>%1 bricht mitten in einer Zeile ab. Kopieren oder erzeugen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 lists tile %2 at %3, which none of the folders has. Add its month, or leave it out with --tiles, --from and --to.</source>
        <translation>%1 führt Kachel %2 zum Zeitpunkt %3 auf, die in keinem der Ordner vorkommt. Fügen Sie den Monat hinzu oder schließen Sie sie mit --tiles, --from und --to aus.</translation>
    </message>
    <message>
        <source>%1 lists a sample that another split has too. Give one set of split lists.</source>
        <translation>%1 führt ein Beispiel auf, das auch in einer anderen Teilmenge vorkommt. Geben Sie nur einen Satz Teilmengenlisten an.</translation>
    </message>
    <message>
        <source>%1 has no array named %2. Copy or make it again.</source>
        <translation>%1 hat kein Array namens %2. Kopieren oder erzeugen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 does not hold %2 with %3 channels in row %4, as its index says. Copy or make the month again.</source>
        <translation>%1 enthält in Zeile %4 nicht %2 mit %3 Kanälen, wie es der Index angibt. Kopieren oder erzeugen Sie den Monat erneut.</translation>
    </message>
    <message>
        <source>%1 is an archive with no SolarCube, NetCDF or GRIB file in it. Download it again, or unpack it.</source>
        <translation>%1 ist ein Archiv ohne SolarCube-, NetCDF- oder GRIB-Datei. Laden Sie es erneut herunter oder entpacken Sie es.</translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation>Dateien werden gesucht</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 wird entpackt</translation>
    </message>
    <message>
        <source>%1 is empty. Copy or download it again.</source>
        <translation>%1 ist leer. Kopieren Sie die Datei erneut oder laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that can be imported. Give NetCDF, GRIB, SolarCube&apos;s files, station CSVs, SURFRAD files, the paper&apos;s folders of samples, .npy or HDF5 arrays, or PNG or JPEG images.</source>
        <translation>%1 hat keinen importierbaren Dateityp. Geben Sie NetCDF, GRIB, SolarCube-Dateien, Stations-CSVs, SURFRAD-Dateien, die Beispielordner des Papers, .npy- oder HDF5-Arrays oder PNG- oder JPEG-Bilder an.</translation>
    </message>
    <message>
        <source>%1 has no cell at %2, %3: its grid is %4. Choose a place on it.</source>
        <translation>%1 hat keine Zelle bei %2, %3: Das Gitter ist %4. Wählen Sie einen Ort darauf.</translation>
    </message>
    <message>
        <source>%1 has several stations. Give one of them as the variable: %2.</source>
        <translation>%1 enthält mehrere Stationen. Geben Sie eine davon als Variable an: %2.</translation>
    </message>
    <message>
        <source>%1 has several tiles. Name one tile&apos;s file, or a place with --at.</source>
        <translation>%1 enthält mehrere Kacheln. Nennen Sie die Datei einer Kachel oder mit --at einen Ort.</translation>
    </message>
    <message>
        <source>%1 has no variable %2. Choose one of: %3.</source>
        <translation>%1 hat keine Variable %2. Wählen Sie eine von diesen: %3.</translation>
    </message>
    <message>
        <source>Both %1 and %2 would do. Choose one with %3 NAME or %3 FILE:NAME.</source>
        <translation>Sowohl %1 als auch %2 kämen infrage. Wählen Sie mit %3 NAME oder %3 FILE:NAME.</translation>
    </message>
    <message>
        <source>%1 has no time coordinate. Add one.</source>
        <translation>%1 hat keine Zeitkoordinate. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>There is no ERA5 file in %1, and %2 has nothing that can be imported. Add ERA5&apos;s ssrd as GRIB or NetCDF.</source>
        <translation>In %1 gibt es keine ERA5-Datei, und %2 enthält nichts Importierbares. Fügen Sie ssrd aus ERA5 als GRIB oder NetCDF hinzu.</translation>
    </message>
    <message>
        <source>There is no ERA5 file or other coarse field in %1. Add ERA5&apos;s ssrd as GRIB or NetCDF.</source>
        <translation>In %1 gibt es weder eine ERA5-Datei noch ein anderes grobes Feld. Fügen Sie ssrd aus ERA5 als GRIB oder NetCDF hinzu.</translation>
    </message>
    <message>
        <source>%1 has ERA5&apos;s ssr, which is net radiation, but not the downward radiation ssrd. Download ssrd, or name another variable to downscale with --coarse.</source>
        <translation>%1 enthält ssr aus ERA5, also die Nettostrahlung, aber nicht die abwärts gerichtete Strahlung ssrd. Laden Sie ssrd herunter oder nennen Sie mit --coarse eine andere Variable für das Downscaling.</translation>
    </message>
    <message>
        <source>%1 holds no solar radiation to downscale, only %2. Download ERA5&apos;s ssrd, or name another variable with --coarse.</source>
        <translation>%1 enthält keine Sonnenstrahlung für das Downscaling, nur %2. Laden Sie ssrd aus ERA5 herunter oder nennen Sie mit --coarse eine andere Variable.</translation>
    </message>
    <message>
        <source>%1 already has cells of %2°, and nothing coarser is beside it. Add ERA5&apos;s ssrd for the same place and days, or pass --coarse %3.</source>
        <translation>%1 hat bereits Zellen von %2°, und es liegt nichts Gröberes bei. Fügen Sie ssrd aus ERA5 für denselben Ort und dieselben Tage hinzu oder geben Sie --coarse %3 an.</translation>
    </message>
    <message>
        <source>%1 cannot be both the coarse field and the reference. Choose another with --coarse or --reference.</source>
        <translation>%1 kann nicht zugleich grobes Feld und Referenz sein. Wählen Sie mit --coarse oder --reference eine andere Variable.</translation>
    </message>
    <message>
        <source>%1 is in &apos;%2&apos;, but the coarse field is in &apos;%3&apos;. Convert one of them.</source>
        <translation>%1 ist in „%2“ angegeben, das grobe Feld aber in „%3“. Rechnen Sie eines von beiden um.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>%1 of %2 files from %3 on</source>
        <translation>%1 aus %2 Dateien ab %3</translation>
    </message>
    <message>
        <source>Cannot read %1 of %2. %3</source>
        <translation>%1 aus %2 kann nicht gelesen werden. %3</translation>
    </message>
    <message>
        <source>%1 has more than %2 cells there. Choose a smaller --box.</source>
        <translation>%1 hat dort mehr als %2 Zellen. Wählen Sie mit --box einen kleineren Ausschnitt.</translation>
    </message>
    <message>
        <source>%1 does not cover the grid %2. Download it for that area.</source>
        <translation>%1 deckt das Gitter %2 nicht ab. Laden Sie die Daten für dieses Gebiet herunter.</translation>
    </message>
    <message>
        <source>%1 holds sums since 00 UTC, as ERA5-Land and monthly means do, but no two of one day to subtract. Download consecutive hours.</source>
        <translation>%1 enthält wie ERA5-Land und Monatsmittel Summen seit 00 UTC, aber keine zwei desselben Tages, die sich voneinander abziehen ließen. Laden Sie aufeinanderfolgende Stunden herunter.</translation>
    </message>
    <message>
        <source>%1: the upper left corner is not north and west of the lower right one. Correct the row.</source>
        <translation>%1: Die linke obere Ecke liegt nicht nördlich und westlich der rechten unteren. Korrigieren Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 gives tile %2 other corners than an earlier row. Keep one.</source>
        <translation>%1 gibt für Kachel %2 andere Ecken an als eine frühere Zeile. Behalten Sie nur eine der Zeilen.</translation>
    </message>
    <message>
        <source>stored values are multiplied by %1</source>
        <translation>gespeicherte Werte werden mit %1 multipliziert</translation>
    </message>
    <message>
        <source>%1 averages %2 at %3, which is impossible for %4. Check its scale_factor and fillvalue attributes.</source>
        <translation>%1 hat zum Zeitpunkt %3 ein Mittel von %2, was für %4 unmöglich ist. Prüfen Sie die Attribute scale_factor und fillvalue.</translation>
    </message>
    <message>
        <source>The tile of %1 has no file for %2. SolarCube has six for each tile: vis047, vis086, ir133, sza, cm and ssr.</source>
        <translation>Die Kachel von %1 hat keine Datei für %2. SolarCube hat sechs je Kachel: vis047, vis086, ir133, sza, cm und ssr.</translation>
    </message>
    <message>
        <source>%1 and %2 differ in shape. Download the tile again.</source>
        <translation>%1 und %2 haben verschiedene Formen. Laden Sie die Kachel erneut herunter.</translation>
    </message>
    <message>
        <source>%1 has no array of fields outside its groups. Save one as .npy.</source>
        <translation>%1 hat außerhalb der Gruppen kein Array mit Feldern. Speichern Sie eines als .npy.</translation>
    </message>
    <message>
        <source>%1 has the arrays %2. Choose one with --array.</source>
        <translation>%1 enthält die Arrays %2. Wählen Sie eines mit --array.</translation>
    </message>
    <message>
        <source>%1 has the shape (%2). Give scalar fields of at most %3 cells as (case, row, column) or (case, frame, row, column).</source>
        <translation>%1 hat die Form (%2). Geben Sie skalare Felder mit höchstens %3 Zellen als (Fall, Zeile, Spalte) oder (Fall, Einzelbild, Zeile, Spalte) an.</translation>
    </message>
    <message>
        <source>Arrays and images have no places, times or roles. They take only --scale, --crop, --array, --name and --reference none.</source>
        <translation>Arrays und Bilder haben keine Orte, Zeiten oder Rollen. Für sie gelten nur --scale, --crop, --array, --name und --reference none.</translation>
    </message>
    <message>
        <source>The values cannot be named &apos;%1&apos;. Use a word such as vorticity.</source>
        <translation>Die Werte können nicht „%1“ heißen. Verwenden Sie ein Wort wie vorticity.</translation>
    </message>
    <message>
        <source>Fields to enlarge are taken whole. Leave out --crop.</source>
        <translation>Zu vergrößernde Felder werden ganz übernommen. Lassen Sie --crop weg.</translation>
    </message>
    <message>
        <source>Looking into the files</source>
        <translation>Dateien werden untersucht</translation>
    </message>
    <message>
        <source>%1 and %2 are an image and an array. Import them apart.</source>
        <translation>%1 und %2 sind ein Bild und ein Array. Importieren Sie beide getrennt.</translation>
    </message>
    <message>
        <source>%1 is smaller than a square of %2. Choose a smaller --crop.</source>
        <translation>%1 ist kleiner als ein Quadrat der Seitenlänge %2. Wählen Sie für --crop einen kleineren Wert.</translation>
    </message>
    <message>
        <source>%1 would bring the samples past %2, or those of a case past %3. Import fewer, or choose a larger --crop.</source>
        <translation>Mit %1 gäbe es mehr als %2 Beispiele oder mehr als %3 in einem Fall. Importieren Sie weniger oder wählen Sie für --crop einen größeren Wert.</translation>
    </message>
    <message>
        <source>%1 would be enlarged past %2 cells. Choose a smaller --scale.</source>
        <translation>%1 würde auf mehr als %2 Zellen vergrößert. Wählen Sie für --scale einen kleineren Wert.</translation>
    </message>
    <message>
        <source>The files have more than %1 different sizes. Cut them into squares, as with --crop 128.</source>
        <translation>Die Dateien haben mehr als %1 verschiedene Größen. Schneiden Sie sie in Quadrate, etwa mit --crop 128.</translation>
    </message>
    <message>
        <source>The fields are the array %1.</source>
        <translation>Die Felder sind das Array %1.</translation>
    </message>
    <message>
        <source>Red, green and blue run from 0 to 1.</source>
        <translation>Rot, Grün und Blau reichen von 0 bis 1.</translation>
    </message>
    <message>
        <source>Each field is cut into squares of %1 cells a side.</source>
        <translation>Jedes Feld wird in Quadrate mit %1 Zellen Seitenlänge geschnitten.</translation>
    </message>
    <message>
        <source>Each field is to be enlarged %1 times, and has no reference.</source>
        <translation>Jedes Feld soll um den Faktor %1 vergrößert werden und hat keine Referenz.</translation>
    </message>
    <message>
        <source>Each field is the reference. Its coarse field is made %1 times smaller with Pillow&apos;s bicubic filter, after a whole scale has trimmed the last rows and columns to a multiple.</source>
        <translation>Jedes Feld ist die Referenz. Sein grobes Feld entsteht durch Verkleinern um den Faktor %1 mit dem bikubischen Filter von Pillow; bei ganzzahligem Faktor werden zuvor die letzten Zeilen und Spalten bis auf ein Vielfaches abgeschnitten.</translation>
    </message>
    <message>
        <source>An image, or a place on an array&apos;s first axis, is a case. Splits keep cases whole.</source>
        <translation>Ein Bild oder eine Position auf der ersten Achse eines Arrays ist ein Fall. Fälle werden nicht auf mehrere Teilmengen verteilt.</translation>
    </message>
    <message>
        <source>%1 has no finite value in a field of its case %2, counted from 0. Remove that case.</source>
        <translation>%1 hat in einem Feld von Fall %2 (ab 0 gezählt) keinen endlichen Wert. Entfernen Sie diesen Fall.</translation>
    </message>
    <message>
        <source>%1 has %2 rows, but its rows are the %3 minutes of 2018. Use SolarCube&apos;s whole file.</source>
        <translation>%1 hat %2 Zeilen, doch die Zeilen stehen für die %3 Minuten des Jahres 2018. Verwenden Sie die vollständige Datei von SolarCube.</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a SURFRAD daily file at line %2. Download it again.</source>
        <translation>%1 ist in Zeile %2 abgeschnitten, beschädigt oder keine SURFRAD-Tagesdatei. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may have the day or the month first, and no other row tells. Write the dates as 2018-06-01.</source>
        <translation>%1: In „%2“ kann der Tag oder der Monat vorn stehen, und keine andere Zeile klärt das. Schreiben Sie das Datum jeweils wie 2018-06-01.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; has no time zone. State how many hours the table&apos;s clock is ahead of UTC, with --utc-offset.</source>
        <translation>%1: „%2“ hat keine Zeitzone. Geben Sie mit --utc-offset an, wie viele Stunden die Uhrzeit der Tabelle UTC voraus ist.</translation>
    </message>
    <message>
        <source>%1 has the heading &apos;%2&apos;. Give the irradiance in W/m2.</source>
        <translation>%1 hat die Spaltenüberschrift „%2“. Geben Sie die Bestrahlungsstärke in W/m2 an.</translation>
    </message>
    <message>
        <source>%1 has no row with a time and an irradiance. Check the file.</source>
        <translation>%1 hat keine Zeile mit Zeit und Bestrahlungsstärke. Prüfen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 does not say whether a row&apos;s time is the start, middle or end of its period, or an instant. State it with --station-stamp.</source>
        <translation>%1 gibt nicht an, ob die Zeit einer Zeile Beginn, Mitte oder Ende ihres Zeitraums oder ein Zeitpunkt ist. Geben Sie es mit --station-stamp an.</translation>
    </message>
    <message>
        <source>%1: the end is not within a day after the start. Correct the row.</source>
        <translation>%1: Das Ende liegt nicht innerhalb eines Tages nach dem Beginn. Korrigieren Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 gives another value for the time of an earlier row. If the clock changes for summer, write the times in UTC.</source>
        <translation>%1 gibt für die Zeit einer früheren Zeile einen anderen Wert an. Falls die Uhr auf Sommerzeit umgestellt wird, schreiben Sie die Zeiten in UTC.</translation>
    </message>
    <message>
        <source>There is no stamp &apos;%1&apos;. Use start, middle, end or instant.</source>
        <translation>Es gibt keine Zeitstempelart „%1“. Verwenden Sie start, middle, end oder instant.</translation>
    </message>
    <message>
        <source>%1: the day at %2 runs %3 h behind the sun. Check --utc-offset, --station-stamp and the station&apos;s place, or pass --ignore-lag.</source>
        <translation>%1: Der Tagesgang bei %2 läuft der Sonne um %3 h nach. Prüfen Sie --utc-offset, --station-stamp und den Ort der Station oder geben Sie --ignore-lag an.</translation>
    </message>
    <message>
        <source>%1: the day at %2 runs %3 h ahead of the sun. Check --utc-offset, --station-stamp and the station&apos;s place, or pass --ignore-lag.</source>
        <translation>%1: Der Tagesgang bei %2 läuft der Sonne um %3 h voraus. Prüfen Sie --utc-offset, --station-stamp und den Ort der Station oder geben Sie --ignore-lag an.</translation>
    </message>
    <message>
        <source>Reading the stations</source>
        <translation>Stationen werden gelesen</translation>
    </message>
    <message>
        <source>%1 does not say where its station is. Add the columns lat and lon, or pass --station-at.</source>
        <translation>%1 gibt nicht an, wo die Station liegt. Fügen Sie die Spalten lat und lon hinzu oder geben Sie --station-at an.</translation>
    </message>
    <message>
        <source>%1 has no station on these tiles.</source>
        <translation>%1 hat keine Station auf diesen Kacheln.</translation>
    </message>
    <message>
        <source>The station %1 has no whole hour in this period.</source>
        <translation>Die Station %1 hat in diesem Zeitraum keine vollständige Stunde.</translation>
    </message>
    <message>
        <source>The station %1 lies on none of the tiles.</source>
        <translation>Die Station %1 liegt auf keiner der Kacheln.</translation>
    </message>
    <message>
        <source>Station %1: %2 hourly means, each from 45 minutes or more.</source>
        <translation>Station %1: %2 Stundenmittel, jedes aus mindestens 45 Minuten.</translation>
    </message>
    <message>
        <source>%1 Its lag behind the sun is %2 min.</source>
        <translation>%1 Ihre Verzögerung gegenüber der Sonne beträgt %2 min.</translation>
    </message>
    <message>
        <source>%1 has no variable on a latitude-longitude grid. Regrid it to one, for instance with &apos;cdo remapbil&apos;.</source>
        <translation>%1 hat keine Variable auf einem Breiten-Längen-Gitter. Interpolieren Sie auf ein solches Gitter, etwa mit „cdo remapbil“.</translation>
    </message>
    <message>
        <source>No coarse field</source>
        <translation>Kein grobes Feld</translation>
    </message>
    <message>
        <source>No reference</source>
        <translation>Keine Referenz</translation>
    </message>
    <message>
        <source>A condition is absent</source>
        <translation>Eine Bedingung fehlt</translation>
    </message>
    <message>
        <source>Too dark</source>
        <translation>Zu dunkel</translation>
    </message>
    <message>
        <source>Too little of the reference</source>
        <translation>Zu wenig von der Referenz</translation>
    </message>
    <message>
        <source>Too little of a visible channel</source>
        <translation>Zu wenig von einem sichtbaren Kanal</translation>
    </message>
    <message>
        <source>In no split list</source>
        <translation>In keiner Teilmengenliste</translation>
    </message>
    <message>
        <source>%1: %2 dropped.</source>
        <translation>%1: %2 verworfen.</translation>
    </message>
    <message>
        <source>%1: the reference&apos;s lag behind the coarse field is %2 min.</source>
        <translation>%1: Die Verzögerung der Referenz gegenüber dem groben Feld beträgt %2 min.</translation>
    </message>
    <message>
        <source>Cannot simulate %1 samples. Choose from 1 to %2.</source>
        <translation>%1 Beispiele lassen sich nicht simulieren. Wählen Sie 1 bis %2.</translation>
    </message>
    <message>
        <source>The scale must be above 1 and at most 16, not %1.</source>
        <translation>Der Skalenfaktor muss über 1 liegen und darf höchstens 16 sein, nicht %1.</translation>
    </message>
    <message>
        <source>Cannot simulate &apos;%1&apos;. Use solar, navier-stokes or darcy.</source>
        <translation>„%1“ lässt sich nicht simulieren. Verwenden Sie solar, navier-stokes oder darcy.</translation>
    </message>
    <message>
        <source>Simulated skies have ERA5&apos;s own grid. Leave the scale out.</source>
        <translation>Simulierte Himmelsszenen haben das Gitter von ERA5. Lassen Sie den Skalenfaktor weg.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of the form simulated:SAMPLES:SEED[:KIND[:SCALE]].</source>
        <translation>„%1“ hat nicht die Form simulated:SAMPLES:SEED[:KIND[:SCALE]].</translation>
    </message>
    <message>
        <source>This build has no NetCDF, so it cannot read %1. Use simulated:SAMPLES:SEED.</source>
        <translation>Dieser Build enthält kein NetCDF und kann %1 daher nicht lesen. Verwenden Sie simulated:SAMPLES:SEED.</translation>
    </message>
    <message>
        <source>%1 has %2 x %3 cells, which is too few for the scale %4. Choose a smaller --scale.</source>
        <translation>%1 hat %2 x %3 Zellen, zu wenige für den Skalenfaktor %4. Wählen Sie für --scale einen kleineren Wert.</translation>
    </message>
    <message>
        <source>Surface solar radiation</source>
        <translation>Globalstrahlung</translation>
    </message>
    <message>
        <source>ERA5 downward radiation</source>
        <translation>ERA5-Globalstrahlung</translation>
    </message>
    <message>
        <source>ERA5 net radiation</source>
        <translation>ERA5-Nettostrahlung</translation>
    </message>
    <message>
        <source>ERA5 clear-sky radiation</source>
        <translation>ERA5-Strahlung, wolkenlos</translation>
    </message>
    <message>
        <source>ERA5 direct radiation</source>
        <translation>ERA5-Direktstrahlung</translation>
    </message>
    <message>
        <source>ERA5 clear-sky direct radiation</source>
        <translation>ERA5-Direktstrahlung, wolkenlos</translation>
    </message>
    <message>
        <source>Reflectance at 0.47 µm</source>
        <translation>Reflektanz bei 0,47 µm</translation>
    </message>
    <message>
        <source>Reflectance at 0.86 µm</source>
        <translation>Reflektanz bei 0,86 µm</translation>
    </message>
    <message>
        <source>Temperature at 13.3 µm</source>
        <translation>Temperatur bei 13,3 µm</translation>
    </message>
    <message>
        <source>Solar zenith angle</source>
        <translation>Sonnenzenitwinkel</translation>
    </message>
    <message>
        <source>Cloud mask</source>
        <translation>Wolkenmaske</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path.</source>
        <translation>%1 existiert nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is not a data set: it has no %2. Make one with &apos;solarflow import&apos; or &apos;solarflow simulate&apos;.</source>
        <translation>%1 ist kein Datensatz: %2 fehlt. Erzeugen Sie einen mit „solarflow import“ oder „solarflow simulate“.</translation>
    </message>
    <message>
        <source>%1 does not hold the %2 samples that %3 lists. Import or simulate the data set again.</source>
        <translation>%1 enthält nicht die %2 Beispiele, die %3 aufführt. Importieren oder simulieren Sie den Datensatz erneut.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Import or simulate the data set again.</source>
        <translation>%1 ist abgeschnitten oder beschädigt. Importieren oder simulieren Sie den Datensatz erneut.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>%1 has no reference to score against. Use &apos;solarflow predict&apos;.</source>
        <translation>%1 hat keine Referenz für eine Bewertung. Verwenden Sie „solarflow predict“.</translation>
    </message>
    <message>
        <source>Computing FID</source>
        <translation>FID wird berechnet</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Mean absolute error, pooled over cells.</source>
        <translation>Mittlerer absoluter Fehler, über alle Zellen zusammengefasst.</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Root mean square error, pooled over cells.</source>
        <translation>Wurzel des mittleren quadratischen Fehlers, über alle Zellen zusammengefasst.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Model minus reference, pooled over cells.</source>
        <translation>Modell minus Referenz, über alle Zellen zusammengefasst.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>The share of the baseline&apos;s MAE that the model removes.</source>
        <translation>Der Anteil am MAE des Basisfelds, den das Modell beseitigt.</translation>
    </message>
    <message>
        <source>SSIM, Gaussian</source>
        <translation>SSIM, Gauß</translation>
    </message>
    <message>
        <source>Structural similarity in 11 × 11 Gaussian windows, averaged over samples.</source>
        <translation>Strukturelle Ähnlichkeit in Gauß-Fenstern von 11 × 11, über die Beispiele gemittelt.</translation>
    </message>
    <message>
        <source>SSIM, whole image</source>
        <translation>SSIM, Gesamtbild</translation>
    </message>
    <message>
        <source>Structural similarity in one window, as in the paper&apos;s code, averaged over samples.</source>
        <translation>Strukturelle Ähnlichkeit in einem einzigen Fenster, wie im Code des Papers, über die Beispiele gemittelt.</translation>
    </message>
    <message>
        <source>PSNR</source>
        <translation>PSNR</translation>
    </message>
    <message>
        <source>Peak signal-to-noise ratio, averaged over samples.</source>
        <translation>Spitzen-Signal-Rausch-Verhältnis, über die Beispiele gemittelt.</translation>
    </message>
    <message>
        <source>Relative L2</source>
        <translation>Relativer L2</translation>
    </message>
    <message>
        <source>The error&apos;s norm over the reference&apos;s, averaged over samples.</source>
        <translation>Die Norm des Fehlers geteilt durch die der Referenz, über die Beispiele gemittelt.</translation>
    </message>
    <message>
        <source>CRPS</source>
        <translation>CRPS</translation>
    </message>
    <message>
        <source>The members&apos; fair continuous ranked probability score, pooled over cells.</source>
        <translation>Der faire Continuous Ranked Probability Score der Mitglieder, über alle Zellen zusammengefasst.</translation>
    </message>
    <message>
        <source>MAE of the mean</source>
        <translation>MAE des Mittels</translation>
    </message>
    <message>
        <source>The MAE of the members&apos; mean.</source>
        <translation>Der MAE des Mittels der Mitglieder.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The root of the members&apos; mean variance. It should be near the RMSE.</source>
        <translation>Die Wurzel der mittleren Varianz der Mitglieder. Sie sollte nahe am RMSE liegen.</translation>
    </message>
    <message>
        <source>LPIPS</source>
        <translation>LPIPS</translation>
    </message>
    <message>
        <source>Perceptual distance on VGG16, averaged over samples.</source>
        <translation>Perzeptuelle Distanz auf VGG16, über die Beispiele gemittelt.</translation>
    </message>
    <message>
        <source>FID, non-standard</source>
        <translation>FID, kein Standard</translation>
    </message>
    <message>
        <source>FID</source>
        <translation>FID</translation>
    </message>
    <message>
        <source>FID is unavailable without its weights: run &apos;solarflow fetch fid&apos;.</source>
        <translation>FID ist ohne die Gewichte nicht verfügbar: Führen Sie „solarflow fetch fid“ aus.</translation>
    </message>
    <message>
        <source>LPIPS is unavailable without its weights: run &apos;solarflow fetch lpips&apos;.</source>
        <translation>LPIPS ist ohne die Gewichte nicht verfügbar: Führen Sie „solarflow fetch lpips“ aus.</translation>
    </message>
    <message>
        <source>LPIPS and FID are unavailable without their weights: run &apos;solarflow fetch&apos;.</source>
        <translation>LPIPS und FID sind ohne die Gewichte nicht verfügbar: Führen Sie „solarflow fetch“ aus.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Trained on %1 of these %2 samples (†).</source>
        <translation>Auf %1 dieser %2 Beispiele trainiert (†).</translation>
    </message>
    <message>
        <source>These scenes are simulated.</source>
        <translation>Diese Szenen sind simuliert.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check the path, its permissions and the free space.</source>
        <translation>%1 kann nicht verwendet werden: %2. Prüfen Sie den Pfad, die Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Out of memory. Use a smaller batch, crop or network.</source>
        <translation>Der Speicher reicht nicht aus. Verkleinern Sie Batch, Zuschnitt oder Netz.</translation>
    </message>
    <message>
        <source>Unexpected failure: %1</source>
        <translation>Unerwarteter Fehler: %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>There is no split &apos;%1&apos;. Use train, validation, test or all.</source>
        <translation>Es gibt keine Teilmenge „%1“. Verwenden Sie train, validation, test oder all.</translation>
    </message>
    <message>
        <source>The scene has no channel %1.</source>
        <translation>Die Szene hat keinen Kanal %1.</translation>
    </message>
    <message>
        <source>There is no pairing &apos;%1&apos;. Use aligned or paper.</source>
        <translation>Es gibt keine Zuordnung „%1“. Verwenden Sie aligned oder paper.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>up to %1 whole numbers from %2 to %3</source>
        <translation>eine Liste von bis zu %1 ganzen Zahlen von %2 bis %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>The setting %1 must be %2, not &apos;%3&apos;.</source>
        <translation>Die Einstellung %1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>There is no preset &apos;%1&apos;. Use compact or paper.</source>
        <translation>Es gibt keine Vorgabe „%1“. Verwenden Sie compact oder paper.</translation>
    </message>
    <message>
        <source>This method has no setting &apos;%1&apos;. &apos;solarflow settings&apos; lists them.</source>
        <translation>Diese Methode hat keine Einstellung „%1“. „solarflow settings“ listet die Einstellungen auf.</translation>
    </message>
    <message>
        <source>%1 has no column named %2. Save it as UTF-8 CSV with these headings.</source>
        <translation>%1 hat keine Spalte namens %2. Speichern Sie die Datei als UTF-8-CSV mit diesen Überschriften.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 has %2 cells under %3 headings. The file is cut off, or a value holds the separator and needs quotes.</source>
        <translation>%1 hat %2 Zellen unter %3 Überschriften. Die Datei ist abgeschnitten, oder ein Wert enthält das Trennzeichen und braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1: %2 must be a number from %3 to %4, not &apos;%5&apos;.</source>
        <translation>%1: %2 muss eine Zahl von %3 bis %4 sein, nicht „%5“.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; may mean %3 or %4. Save %5 without thousands separators, and with other than three decimals.</source>
        <translation>%1: „%2“ kann %3 oder %4 bedeuten. Speichern Sie %5 ohne Tausendertrennzeichen und mit mehr oder weniger als drei Nachkommastellen.</translation>
    </message>
    <message>
        <source>%1 is not a file. Check the path.</source>
        <translation>%1 ist keine Datei. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB for a file of its kind. Check that it is the right file.</source>
        <translation>%1 überschreitet die Grenze von %2 MB für Dateien dieser Art. Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1 has format version %2, and this SolarFlow reads up to %3. Update SolarFlow.</source>
        <translation>%1 hat die Formatversion %2, dieses SolarFlow liest aber nur bis %3. Aktualisieren Sie SolarFlow.</translation>
    </message>
    <message>
        <source>%1 is not on a regular latitude-longitude grid. Request ERA5 at 0.25 by 0.25 degrees.</source>
        <translation>%1 liegt nicht auf einem regelmäßigen Breiten-Längen-Gitter. Fordern Sie ERA5 mit 0.25 mal 0.25 Grad an.</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a GRIB file (%2). Download it again.</source>
        <translation>%1 ist abgeschnitten, beschädigt oder keine GRIB-Datei (%2). Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1 has no array named %2 with the axes time, row and column. Use SolarCube&apos;s own file.</source>
        <translation>%1 hat kein Array namens %2 mit den Achsen Zeit, Zeile und Spalte. Verwenden Sie die Originaldatei von SolarCube.</translation>
    </message>
    <message>
        <source>%1 declares frames of %2 x %3 cells; from 1 to %4 cells can be read.</source>
        <translation>%1 gibt Einzelbilder mit %2 x %3 Zellen an; lesbar sind 1 bis %4 Zellen.</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not an HDF5 file. Download it again.</source>
        <translation>%1 ist abgeschnitten, beschädigt oder keine HDF5-Datei. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>%1 has %2 x %3 pixels, and %4 can be read. Cut it into parts.</source>
        <translation>%1 hat %2 x %3 Pixel, lesbar sind aber nur %4. Schneiden Sie das Bild in Teile.</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged, or not a PNG or JPEG image. Save it again.</source>
        <translation>%1 ist abgeschnitten, beschädigt oder kein PNG- oder JPEG-Bild. Speichern Sie das Bild erneut.</translation>
    </message>
    <message>
        <source>%1 has no variable %2. Restore or recreate the file.</source>
        <translation>%1 hat keine Variable %2. Stellen Sie die Datei wieder her oder erzeugen Sie sie neu.</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not NetCDF (%2). Download or make it again.</source>
        <translation>%1 ist abgeschnitten, beschädigt oder keine NetCDF-Datei (%2). Laden Sie die Datei erneut herunter oder erzeugen Sie sie neu.</translation>
    </message>
    <message>
        <source>Cannot write %1 (%2). Check the free space and the permissions.</source>
        <translation>%1 kann nicht geschrieben werden (%2). Prüfen Sie den freien Speicherplatz und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is cut off, or is not a row-major NumPy array of numbers. Copy or make it again.</source>
        <translation>%1 ist abgeschnitten oder kein zeilenweise gespeichertes NumPy-Array aus Zahlen. Kopieren oder erzeugen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a checkpoint of 32-bit weights that torch.save() wrote. Copy it again.</source>
        <translation>%1 ist beschädigt oder kein mit torch.save() geschriebener Checkpoint mit 32-Bit-Gewichten. Kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Cannot fetch %1: %2. Try again, or download it elsewhere and save %3 as %4.</source>
        <translation>%1 kann nicht heruntergeladen werden: %2. Versuchen Sie es erneut oder laden Sie die Datei anderswo herunter und speichern Sie %3 als %4.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>diese</translation>
    </message>
    <message>
        <source>%1 does not match its checksum. Try again later.</source>
        <translation>%1 stimmt nicht mit der Prüfsumme überein. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 is cut off, or is not a safetensors file of 32-bit weights. Copy it again, or choose another file.</source>
        <translation>%1 ist abgeschnitten oder keine safetensors-Datei mit 32-Bit-Gewichten. Kopieren Sie die Datei erneut oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>%1, line %2: give %3 once, as a number, a word or a list, outside any [section].</source>
        <translation>%1, Zeile %2: Geben Sie %3 genau einmal an, als Zahl, Wort oder Liste und außerhalb jeder [section].</translation>
    </message>
    <message>
        <source>%1, line %2: give %3 once, as a number, a word or a list.</source>
        <translation>%1, Zeile %2: Geben Sie %3 genau einmal an, als Zahl, Wort oder Liste.</translation>
    </message>
    <message>
        <source>%1, line %2, is not TOML (%3). Write key = value, with words in quotes and a point in decimals.</source>
        <translation>%1, Zeile %2, ist kein TOML (%3). Schreiben Sie key = value, mit Wörtern in Anführungszeichen und einem Punkt als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>The output path is empty. Name a folder.</source>
        <translation>Der Ausgabepfad ist leer. Geben Sie einen Ordner an.</translation>
    </message>
    <message>
        <source>Another process is writing %1. Wait for it, or choose another folder.</source>
        <translation>Ein anderer Prozess schreibt gerade %1. Warten Sie auf ihn oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 is a file, and the output is a folder. Choose another path.</source>
        <translation>%1 ist eine Datei, die Ausgabe ist aber ein Ordner. Wählen Sie einen anderen Pfad.</translation>
    </message>
    <message>
        <source>%1 already exists and holds %2, which this command did not write and will not overwrite. Choose another folder.</source>
        <translation>%1 existiert bereits und enthält %2, was dieser Befehl nicht geschrieben hat und nicht überschreibt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder, or pass --overwrite.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Ordner oder geben Sie --overwrite an.</translation>
    </message>
    <message>
        <source>%1 is cut off, damaged or not a ZIP archive. Download it again.</source>
        <translation>%1 ist abgeschnitten, beschädigt oder kein ZIP-Archiv. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>It needs the channel %1, which SolarCube and ERA5 do not have.</source>
        <translation>Das Modell benötigt den Kanal %1, den SolarCube und ERA5 nicht haben.</translation>
    </message>
    <message>
        <source>It has %1 weight arrays where its settings call for %2.</source>
        <translation>Das Modell hat %1 Gewichtsarrays, seine Einstellungen verlangen aber %2.</translation>
    </message>
    <message>
        <source>Cannot convert %1. %2</source>
        <translation>%1 kann nicht konvertiert werden. %2</translation>
    </message>
    <message>
        <source>%1 is not laid out as the SolarFlowRefiner code&apos;s checkpoints are, with flow_model, stats, metadata and args (%2).</source>
        <translation>%1 ist nicht wie die Checkpoints des SolarFlowRefiner-Codes aufgebaut, mit flow_model, stats, metadata und args (%2).</translation>
    </message>
    <message>
        <source>There is no device &apos;%1&apos;. Use auto, cpu, cuda or cuda:N.</source>
        <translation>Es gibt kein Gerät „%1“. Verwenden Sie auto, cpu, cuda oder cuda:N.</translation>
    </message>
    <message>
        <source>Cannot use %1: this build of SolarFlow finds %2 CUDA devices. Use --device cpu, or build where an NVIDIA driver of 580 or later runs.</source>
        <translation>%1 kann nicht verwendet werden: Dieser Build von SolarFlow findet %2 CUDA-Geräte. Verwenden Sie --device cpu oder kompilieren Sie auf einem Rechner mit einem NVIDIA-Treiber ab Version 580.</translation>
    </message>
    <message>
        <source>The model %1 needs %2 in units of &apos;%3&apos;, which %4 does not have. Choose another model, or train one on this data set.</source>
        <translation>Das Modell %1 benötigt %2 in der Einheit „%3“, was %4 nicht enthält. Wählen Sie ein anderes Modell oder trainieren Sie eines auf diesem Datensatz.</translation>
    </message>
    <message>
        <source>The model %1 enlarges exactly %2 times, and %3 has another scale. Import it with --scale %2, or choose another model.</source>
        <translation>Das Modell %1 vergrößert genau um den Faktor %2, aber %3 hat einen anderen Skalenfaktor. Importieren Sie die Daten mit --scale %2 oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Learned from simulated data only.</source>
        <translation>Hat nur aus simulierten Daten gelernt.</translation>
    </message>
    <message>
        <source>Learned partly from simulated data.</source>
        <translation>Hat teilweise aus simulierten Daten gelernt.</translation>
    </message>
    <message>
        <source>Unvalidated: no samples were held out.</source>
        <translation>Unvalidiert: Es wurden keine Beispiele zurückgehalten.</translation>
    </message>
    <message>
        <source>%1 may need a newer SolarFlow. %2</source>
        <translation>%1 benötigt möglicherweise ein neueres SolarFlow. %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a SolarFlow model. Choose a file that &apos;solarflow train&apos; wrote.</source>
        <translation>%1 ist beschädigt oder kein SolarFlow-Modell. Wählen Sie eine Datei, die „solarflow train“ geschrieben hat.</translation>
    </message>
    <message>
        <source>The condition channels that the networks see. With none, they see the baseline.</source>
        <translation>Die Bedingungskanäle, die die Netze sehen. Mit none sehen sie das Basisfeld.</translation>
    </message>
    <message>
        <source>Fill gaps in the inputs from their surroundings and mark them, fill them and leave them unmarked, or set them to zero.</source>
        <translation>Lücken in den Eingaben aus ihrer Umgebung füllen und markieren, füllen und unmarkiert lassen oder auf null setzen.</translation>
    </message>
    <message>
        <source>What a level&apos;s head adds its correction to in the shared backbone: the encoder&apos;s guess, or the level before.</source>
        <translation>Wozu der Kopf einer Stufe im gemeinsamen Backbone seine Korrektur addiert: zur Schätzung des Encoders oder zur vorigen Stufe.</translation>
    </message>
    <message>
        <source>What becomes of a negative estimate of a quantity that cannot be negative.</source>
        <translation>Was mit einer negativen Schätzung einer Größe geschieht, die nicht negativ sein kann.</translation>
    </message>
    <message>
        <source>A larger grid is predicted in overlapping windows of this many cells a side.</source>
        <translation>Ein größeres Gitter wird in überlappenden Fenstern mit so vielen Zellen Seitenlänge vorhergesagt.</translation>
    </message>
    <message>
        <source>The precision of predictions. bf16 is faster on a GPU that has it.</source>
        <translation>Die Rechengenauigkeit der Vorhersagen. bf16 ist auf einer GPU, die es unterstützt, schneller.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a shipped model and a run in this folder. Write ./%1 for the run, or rename it to use the shipped model.</source>
        <translation>„%1“ ist sowohl ein mitgeliefertes Modell als auch ein Lauf in diesem Ordner. Schreiben Sie ./%1 für den Lauf oder benennen Sie ihn um, um das mitgelieferte Modell zu verwenden.</translation>
    </message>
    <message>
        <source>There is no model &apos;%1&apos;. Give a .safetensors file, a run&apos;s folder, or one of %2.</source>
        <translation>Es gibt kein Modell „%1“. Geben Sie eine .safetensors-Datei, den Ordner eines Laufs oder eines dieser Modelle an: %2.</translation>
    </message>
    <message>
        <source>%1 holds no %2. Wait for its first checkpoint.</source>
        <translation>In %1 fehlt %2. Warten Sie auf den ersten Checkpoint.</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>%1 has no %2 samples. Choose another split, or all.</source>
        <translation>%1 hat keine Beispiele in der Teilmenge %2. Wählen Sie eine andere Teilmenge oder all.</translation>
    </message>
    <message>
        <source>The model %1 learned from hours with the %2 pairing, and %3 has the %4 pairing.</source>
        <translation>Das Modell %1 hat aus Stunden mit der Zuordnung %2 gelernt, aber %3 hat die Zuordnung %4.</translation>
    </message>
    <message>
        <source>%1 Import again with --pairing %2, or pass --ignore-pairing, which marks every output.</source>
        <translation>%1 Importieren Sie erneut mit --pairing %2 oder geben Sie --ignore-pairing an, wodurch jede Ausgabe gekennzeichnet wird.</translation>
    </message>
    <message>
        <source>Learned at the scale %1, and run at %2.</source>
        <translation>Mit dem Skalenfaktor %1 trainiert und mit %2 ausgeführt.</translation>
    </message>
    <message>
        <source>The setting %1 can only be chosen for training.</source>
        <translation>Die Einstellung %1 lässt sich nur für das Training wählen.</translation>
    </message>
    <message>
        <source>Run with %1=%2.</source>
        <translation>Mit %1=%2 ausgeführt.</translation>
    </message>
    <message>
        <source>%1 has too little free memory for the model %2. Pass --device cpu, or a smaller --set window=N.</source>
        <translation>%1 hat zu wenig freien Speicher für das Modell %2. Geben Sie --device cpu oder mit --set window=N ein kleineres Fenster an.</translation>
    </message>
    <message>
        <source>%1 has no usable weights for %2. The file is damaged: copy or train it again.</source>
        <translation>%1 hat keine brauchbaren Gewichte für %2. Die Datei ist beschädigt: Kopieren Sie sie erneut oder trainieren Sie neu.</translation>
    </message>
    <message>
        <source>The chance that the last layer is skipped in training; less for earlier ones.</source>
        <translation>Die Wahrscheinlichkeit, dass die letzte Schicht im Training übersprungen wird; bei früheren ist sie geringer.</translation>
    </message>
    <message>
        <source>The convolutional encoder.</source>
        <translation>Der Faltungs-Encoder.</translation>
    </message>
    <message>
        <source>The compact flow methods&apos; encoder (local), or the paper&apos;s U-Net (solar).</source>
        <translation>Der Encoder der kompakten Flow-Methoden (local) oder das U-Net des Papers (solar).</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bikubisch</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>One encoder with a small head for each step, or a whole U-Net for each step.</source>
        <translation>Ein Encoder mit einem kleinen Kopf je Schritt oder ein ganzes U-Net je Schritt.</translation>
    </message>
    <message>
        <source>Channels in the heads of the shared backbone.</source>
        <translation>Kanäle in den Köpfen des gemeinsamen Backbones.</translation>
    </message>
    <message>
        <source>Recompute each U-Net pass during the backward pass, to save memory, or keep them all.</source>
        <translation>Jeden U-Net-Durchgang im Rückwärtsdurchgang neu berechnen, um Speicher zu sparen, oder alle behalten.</translation>
    </message>
    <message>
        <source>The widths of a U-Net refiner; 0 for the generator&apos;s.</source>
        <translation>Die Breiten eines U-Net-Refiners; 0 für die des Generators.</translation>
    </message>
    <message>
        <source>The blocks of a U-Net refiner; 0 for the generator&apos;s.</source>
        <translation>Die Blöcke eines U-Net-Refiners; 0 für die des Generators.</translation>
    </message>
    <message>
        <source>The share of a run in which the generator&apos;s shared encoder learns alone, which is cheaper.</source>
        <translation>Der Anteil eines Laufs, in dem der gemeinsame Encoder des Generators allein lernt, was weniger aufwendig ist.</translation>
    </message>
    <message>
        <source>Steps from noise to the generator&apos;s result.</source>
        <translation>Schritte vom Rauschen bis zum Ergebnis des Generators.</translation>
    </message>
    <message>
        <source>How the generator&apos;s flow is integrated. Heun takes two passes a step.</source>
        <translation>Wie der Flow des Generators integriert wird. Heun braucht zwei Durchgänge je Schritt.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Flow from noise</source>
        <translation>Flow aus Rauschen</translation>
    </message>
    <message>
        <source>Flow step %1 of %2</source>
        <translation>Flow-Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Refinement levels.</source>
        <translation>Verfeinerungsstufen.</translation>
    </message>
    <message>
        <source>Train the refiner on its own outputs, or on noisy states on the way to the answer.</source>
        <translation>Den Refiner auf seinen eigenen Ausgaben trainieren oder auf verrauschten Zuständen auf dem Weg zur Lösung.</translation>
    </message>
    <message>
        <source>Noise on the first level&apos;s path state.</source>
        <translation>Rauschen auf dem Pfadzustand der ersten Stufe.</translation>
    </message>
    <message>
        <source>Noise on the last level&apos;s path state.</source>
        <translation>Rauschen auf dem Pfadzustand der letzten Stufe.</translation>
    </message>
    <message>
        <source>Each level starts from the last one&apos;s result (literal), or from a point between the generator&apos;s result and that (anchored).</source>
        <translation>Jede Stufe beginnt beim Ergebnis der vorigen (literal) oder an einem Punkt zwischen diesem und dem Ergebnis des Generators (anchored).</translation>
    </message>
    <message>
        <source>How far a level moves towards its estimate.</source>
        <translation>Wie weit sich eine Stufe auf ihre Schätzung zubewegt.</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation>Verfeinerung</translation>
    </message>
    <message>
        <source>Noise halfway along the correcting flow&apos;s path.</source>
        <translation>Rauschen auf halbem Weg des korrigierenden Flows.</translation>
    </message>
    <message>
        <source>Weight of the error at the correcting flow&apos;s end.</source>
        <translation>Gewicht des Fehlers am Ende des korrigierenden Flows.</translation>
    </message>
    <message>
        <source>Steps of the correcting flow.</source>
        <translation>Schritte des korrigierenden Flows.</translation>
    </message>
    <message>
        <source>How the correcting flow is integrated.</source>
        <translation>Wie der korrigierende Flow integriert wird.</translation>
    </message>
    <message>
        <source>All four of GalerkinFlow&apos;s losses have the weight 0. Raise one.</source>
        <translation>Alle vier Verlustterme von GalerkinFlow haben das Gewicht 0. Erhöhen Sie eines der Gewichte.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Path from the baseline</source>
        <translation>Pfad vom Basisfeld</translation>
    </message>
    <message>
        <source>Waves that encode a cell&apos;s position. Use 0 to learn from crops.</source>
        <translation>Wellen, die die Position einer Zelle kodieren. Verwenden Sie 0, um aus Zuschnitten zu lernen.</translation>
    </message>
    <message>
        <source>Weight of the absolute error along the path.</source>
        <translation>Gewicht des absoluten Fehlers entlang des Pfads.</translation>
    </message>
    <message>
        <source>Weight of the squared error along the path.</source>
        <translation>Gewicht des quadratischen Fehlers entlang des Pfads.</translation>
    </message>
    <message>
        <source>Weight of the one-step result&apos;s error.</source>
        <translation>Gewicht des Fehlers des Ein-Schritt-Ergebnisses.</translation>
    </message>
    <message>
        <source>Weight of the error in that result&apos;s finite differences.</source>
        <translation>Gewicht des Fehlers in den finiten Differenzen dieses Ergebnisses.</translation>
    </message>
    <message>
        <source>Steps from the baseline to the result.</source>
        <translation>Schritte vom Basisfeld bis zum Ergebnis.</translation>
    </message>
    <message>
        <source>Weight of the squared error in an estimate&apos;s loss.</source>
        <translation>Gewicht des quadratischen Fehlers im Verlust einer Schätzung.</translation>
    </message>
    <message>
        <source>Weight of the error in spatial gradients in an estimate&apos;s loss.</source>
        <translation>Gewicht des Fehlers der räumlichen Gradienten im Verlust einer Schätzung.</translation>
    </message>
    <message>
        <source>Channels in the network&apos;s body.</source>
        <translation>Kanäle im Rumpf des Netzes.</translation>
    </message>
    <message>
        <source>Groups of blocks, each with a skip around it.</source>
        <translation>Gruppen von Blöcken, jede mit einer Skip-Verbindung.</translation>
    </message>
    <message>
        <source>Blocks in the network, or in each of its groups.</source>
        <translation>Blöcke im Netz oder in jeder seiner Gruppen.</translation>
    </message>
    <message>
        <source>Attention heads. They must divide the width.</source>
        <translation>Attention-Köpfe. Ihre Anzahl muss ein Teiler der Breite sein.</translation>
    </message>
    <message>
        <source>Cells along the side of a window of attention.</source>
        <translation>Seitenlänge eines Attention-Fensters in Zellen.</translation>
    </message>
    <message>
        <source>Frequencies that are kept along each axis.</source>
        <translation>Frequenzen, die entlang jeder Achse behalten werden.</translation>
    </message>
    <message>
        <source>Channels in the convolutional encoder.</source>
        <translation>Kanäle im Faltungs-Encoder.</translation>
    </message>
    <message>
        <source>Blocks in the convolutional encoder.</source>
        <translation>Blöcke im Faltungs-Encoder.</translation>
    </message>
    <message>
        <source>Layers in each of RDN&apos;s blocks.</source>
        <translation>Schichten in jedem Block von RDN.</translation>
    </message>
    <message>
        <source>Channels that each of RDN&apos;s layers adds.</source>
        <translation>Kanäle, die jede Schicht von RDN hinzufügt.</translation>
    </message>
    <message>
        <source>Channels at each scale of the encoder or U-Net, finest first.</source>
        <translation>Kanäle auf jeder Skala des Encoders oder U-Nets, die feinste zuerst.</translation>
    </message>
    <message>
        <source>Residual blocks at each scale.</source>
        <translation>Residualblöcke auf jeder Skala.</translation>
    </message>
    <message>
        <source>The compact encoder also sees averages over squares of this many cells a side; 0 for none.</source>
        <translation>Der kompakte Encoder sieht auch Mittelwerte über Quadrate mit so vielen Zellen Seitenlänge; 0 für keine.</translation>
    </message>
    <message>
        <source>There is no method &apos;%1&apos;. Use one of %2.</source>
        <translation>Es gibt keine Methode „%1“. Verwenden Sie eine von diesen: %2.</translation>
    </message>
    <message>
        <source>Denoising</source>
        <translation>Entrauschen</translation>
    </message>
    <message>
        <source>Steps of the diffusion.</source>
        <translation>Schritte der Diffusion.</translation>
    </message>
    <message>
        <source>The strength of the diffusion&apos;s noise.</source>
        <translation>Die Stärke des Rauschens der Diffusion.</translation>
    </message>
    <message>
        <source>Let the refinement loss reach the generator, or stop it there, as a control.</source>
        <translation>Den Verfeinerungsverlust bis in den Generator wirken lassen oder ihn, als Kontrollversuch, dort stoppen.</translation>
    </message>
    <message>
        <source>Weight of the flow-matching loss beside the refinement loss.</source>
        <translation>Gewicht des Flow-Matching-Verlusts neben dem Verfeinerungsverlust.</translation>
    </message>
    <message>
        <source>The generator&apos;s learning rate as a multiple of the refiner&apos;s.</source>
        <translation>Die Lernrate des Generators als Vielfaches der Lernrate des Refiners.</translation>
    </message>
    <message>
        <source>%1 heads cannot share a width of %2. Choose a width that is a larger multiple of the heads.</source>
        <translation>%1 Köpfe können sich eine Breite von %2 nicht teilen. Wählen Sie als Breite ein größeres Vielfaches der Kopfzahl.</translation>
    </message>
    <message>
        <source>The paper&apos;s U-Net needs widths that are multiples of 16, and %1 is not one. Change the setting widths.</source>
        <translation>Das U-Net des Papers benötigt Breiten, die Vielfache von 16 sind, und %1 ist keines. Ändern Sie die Einstellung widths.</translation>
    </message>
    <message>
        <source>This U-Net needs at least %1 x %1 cells, and got %2 x %3. Use a larger grid or crop, or fewer widths.</source>
        <translation>Dieses U-Net benötigt mindestens %1 x %1 Zellen, hat aber %2 x %3 erhalten. Verwenden Sie ein größeres Gitter, einen größeren Zuschnitt oder weniger Einträge in widths.</translation>
    </message>
    <message>
        <source>%1 is damaged, so the run goes back to the checkpoint before it.</source>
        <translation>%1 ist beschädigt, daher kehrt der Lauf zum vorigen Checkpoint zurück.</translation>
    </message>
    <message>
        <source>%1 has no whole checkpoint. Start a new run, --from this one&apos;s model if it has one.</source>
        <translation>%1 hat keinen vollständigen Checkpoint. Starten Sie einen neuen Lauf, mit --from vom Modell dieses Laufs aus, falls er eines hat.</translation>
    </message>
    <message>
        <source>Caching the generator&apos;s results</source>
        <translation>Ergebnisse des Generators werden zwischengespeichert</translation>
    </message>
    <message>
        <source>The loss or its gradient stopped being finite at step %1. Start again with a lower learning_rate.</source>
        <translation>Der Verlust oder sein Gradient war bei Schritt %1 nicht mehr endlich. Starten Sie erneut mit einer niedrigeren learning_rate.</translation>
    </message>
    <message>
        <source>%1 has none of the channels &apos;%2&apos;. Change the setting channels.</source>
        <translation>%1 hat keinen der Kanäle „%2“. Ändern Sie die Einstellung channels.</translation>
    </message>
    <message>
        <source>%1 has no reference to learn from. Choose a data set that has one.</source>
        <translation>%1 hat keine Referenz, aus der sich lernen ließe. Wählen Sie einen Datensatz mit Referenz.</translation>
    </message>
    <message>
        <source>%1 is a %2 model, which a %3 run cannot start from. Choose another model or method.</source>
        <translation>%1 ist ein Modell der Methode %2, von dem ein Lauf mit %3 nicht starten kann. Wählen Sie ein anderes Modell oder eine andere Methode.</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, which its weights depend on. Leave the setting out, or train without --from.</source>
        <translation>%1 hat %2 = %3, wovon die Gewichte abhängen. Lassen Sie die Einstellung weg oder trainieren Sie ohne --from.</translation>
    </message>
    <message>
        <source>%1 is not a run: it has no run.json. Give the folder that &apos;solarflow train --out&apos; made.</source>
        <translation>%1 ist kein Lauf: run.json fehlt. Geben Sie den Ordner an, den „solarflow train --out“ angelegt hat.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Restore it, or start a new run --from this one&apos;s model.</source>
        <translation>%1 ist abgeschnitten oder beschädigt. Stellen Sie die Datei wieder her oder starten Sie mit --from einen neuen Lauf vom Modell dieses Laufs aus.</translation>
    </message>
    <message>
        <source>Another process is training %1. Stop it first, or wait for it.</source>
        <translation>Ein anderer Prozess trainiert gerade %1. Halten Sie ihn zuerst an oder warten Sie auf ihn.</translation>
    </message>
    <message>
        <source>Waiting for other runs.</source>
        <translation>Wartet auf andere Läufe.</translation>
    </message>
    <message>
        <source>Preparing.</source>
        <translation>Wird vorbereitet.</translation>
    </message>
    <message>
        <source>Loss %1.</source>
        <translation>Verlust %1.</translation>
    </message>
    <message>
        <source>Validation MAE by level: %1</source>
        <translation>Validierungs-MAE nach Stufe: %1</translation>
    </message>
    <message>
        <source>Stopped and saved.</source>
        <translation>Angehalten und gespeichert.</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Length of the run; 0 leaves it to epochs.</source>
        <translation>Länge des Laufs; bei 0 entscheidet epochs.</translation>
    </message>
    <message>
        <source>Passes over the training samples, if steps is 0.</source>
        <translation>Durchgänge durch die Trainingsbeispiele, wenn steps 0 ist.</translation>
    </message>
    <message>
        <source>Samples in a step.</source>
        <translation>Beispiele je Schritt.</translation>
    </message>
    <message>
        <source>The share of training crops that get a hole in their fine channels, so that real gaps leave no halo.</source>
        <translation>Der Anteil der Trainingszuschnitte, die ein Loch in ihren feinen Kanälen erhalten, damit echte Lücken keinen Saum hinterlassen.</translation>
    </message>
    <message>
        <source>Learn from random squares of this many cells; 0 for whole tiles.</source>
        <translation>Aus zufälligen Quadraten mit so vielen Zellen Seitenlänge lernen; 0 für ganze Kacheln.</translation>
    </message>
    <message>
        <source>Warm the rate up and let it fall along a cosine, or keep it constant.</source>
        <translation>Die Lernrate hochfahren und entlang eines Kosinus senken oder konstant halten.</translation>
    </message>
    <message>
        <source>The networks&apos; arithmetic while they learn. auto is bf16 on a GPU that has it, and otherwise fp32.</source>
        <translation>Die Rechengenauigkeit der Netze beim Lernen. auto ist bf16 auf einer GPU, die es unterstützt, sonst fp32.</translation>
    </message>
    <message>
        <source>Muon for the hidden layers and AdamW for the rest, or AdamW for all.</source>
        <translation>Muon für die verborgenen Schichten und AdamW für den Rest, oder AdamW für alle.</translation>
    </message>
    <message>
        <source>Brighten and darken patches of the reflectances by up to about this share, so that a model from simulated skies bears real ones.</source>
        <translation>Hellt Flecken der Reflektanzen um bis zu etwa diesen Anteil auf oder dunkelt sie ab, damit ein Modell aus simulierten Himmeln auch echte verträgt.</translation>
    </message>
    <message>
        <source>The learning rate at its peak.</source>
        <translation>Der Höchstwert der Lernrate.</translation>
    </message>
    <message>
        <source>How fast the weights shrink, as a multiple of the learning rate.</source>
        <translation>Wie schnell die Gewichte schrumpfen, als Vielfaches der Lernrate.</translation>
    </message>
    <message>
        <source>The largest gradient norm of each network.</source>
        <translation>Die größte Gradientennorm jedes Netzes.</translation>
    </message>
    <message>
        <source>Decay of the weight average that becomes the model. It is lower early in a run.</source>
        <translation>Abklingfaktor des Gewichtsmittels, das zum Modell wird. Zu Beginn eines Laufs ist er niedriger.</translation>
    </message>
    <message>
        <source>Steps between validations; 0 for once an epoch.</source>
        <translation>Schritte zwischen Validierungen; 0 für einmal je Epoche.</translation>
    </message>
    <message>
        <source>The most samples to validate on; 0 for all.</source>
        <translation>Die Höchstzahl der Beispiele für die Validierung; 0 für alle.</translation>
    </message>
    <message>
        <source>Stop after this many validations without improvement; 0 never does.</source>
        <translation>Nach so vielen Validierungen ohne Verbesserung anhalten; 0 für nie.</translation>
    </message>
    <message>
        <source>Steps between checkpoints.</source>
        <translation>Schritte zwischen Checkpoints.</translation>
    </message>
    <message>
        <source>Determines the initial weights, the order of samples and all noise.</source>
        <translation>Bestimmt die Anfangsgewichte, die Reihenfolge der Beispiele und alles Rauschen.</translation>
    </message>
    <message>
        <source>%1 has nothing to learn. Use it directly, with --model %1.</source>
        <translation>%1 hat nichts zu lernen. Verwenden Sie die Methode direkt, mit --model %1.</translation>
    </message>
    <message>
        <source>%1 has too few days for a training split. Import more days, or pass --split all, which marks the model as unvalidated.</source>
        <translation>%1 hat zu wenige Tage für eine Trainingsteilmenge. Importieren Sie mehr Tage oder geben Sie --split all an, wodurch das Modell als unvalidiert gekennzeichnet wird.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Training its generator</source>
        <translation>Generator-Training</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Give the run &apos;%1&apos; a name of its own, of letters, digits and dashes.</source>
        <translation>Geben Sie dem Lauf „%1“ einen eigenen Namen aus Buchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>The run %1 starts from &apos;%2&apos;, which is not a run before it.</source>
        <translation>Der Lauf %1 startet von „%2“, das ist aber kein vorangehender Lauf.</translation>
    </message>
    <message>
        <source>Add a [[run]] with a method.</source>
        <translation>Fügen Sie einen [[run]] mit einer Methode hinzu.</translation>
    </message>
    <message>
        <source>The run %1 has another method or %2 than the study gives it. Delete it, or choose another folder for the study.</source>
        <translation>Der Lauf %1 weicht in der Methode oder in %2 von der Studie ab. Löschen Sie ihn oder wählen Sie einen anderen Ordner für die Studie.</translation>
    </message>
    <message>
        <source>There is no study &apos;%1&apos;. Give a TOML file, or one of %2.</source>
        <translation>Es gibt keine Studie „%1“. Geben Sie eine TOML-Datei oder eine dieser Studien an: %2.</translation>
    </message>
    <message>
        <source>This mpirun does not belong to the Open MPI, if any, that SolarFlow was built with. Start it with &apos;./run mpirun&apos;.</source>
        <translation>Dieses mpirun gehört nicht zu dem Open MPI, mit dem SolarFlow kompiliert wurde, oder SolarFlow wurde ohne kompiliert. Starten Sie es mit „./run mpirun“.</translation>
    </message>
    <message>
        <source>Training a generator first, as %1.</source>
        <translation>Zuerst wird ein Generator trainiert, als %1.</translation>
    </message>
    <message>
        <source>Training on %1.</source>
        <translation>Training auf %1.</translation>
    </message>
    <message>
        <source>Training in %1 processes, the first on %2.</source>
        <translation>Training in %1 Prozessen, der erste auf %2.</translation>
    </message>
    <message>
        <source>%1 does not hold the samples that the run %2 began with. Give that data set, or start a new run --from this one.</source>
        <translation>%1 enthält nicht die Beispiele, mit denen der Lauf %2 begonnen hat. Geben Sie jenen Datensatz an oder starten Sie mit --from einen neuen Lauf von diesem aus.</translation>
    </message>
    <message>
        <source>A batch of %1 cannot be shared among %2 processes. Use fewer of them.</source>
        <translation>Ein Batch der Größe %1 lässt sich nicht auf %2 Prozesse verteilen. Verwenden Sie weniger Prozesse.</translation>
    </message>
    <message>
        <source>Refinement diverges: MAE rises from %1 at level %2 to %3 at the last. Try update=anchored, or train with states=unrolled.</source>
        <translation>Die Verfeinerung divergiert: Der MAE steigt von %1 bei Stufe %2 auf %3 bei der letzten. Versuchen Sie update=anchored oder trainieren Sie mit states=unrolled.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Waiting for other runs</source>
        <translation>Warten auf andere Läufe</translation>
    </message>
    <message>
        <source>%1 Or pass --no-figures.</source>
        <translation>%1 Oder geben Sie --no-figures an.</translation>
    </message>
    <message>
        <source>Samples: %1 train, %2 validation, %3 test.</source>
        <translation>Beispiele: %1 Training, %2 Validierung, %3 Test.</translation>
    </message>
    <message>
        <source>These samples were not imported, so nothing was converted or dropped.</source>
        <translation>Diese Beispiele wurden nicht importiert, daher wurde nichts umgerechnet oder verworfen.</translation>
    </message>
    <message>
        <source>Choose a tile or a region, and a last day that is not before the first.</source>
        <translation>Wählen Sie eine Kachel oder eine Region und einen letzten Tag, der nicht vor dem ersten liegt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number of hours from -14 to 14, such as 5.5.</source>
        <translation>„%1“ ist keine Stundenzahl von -14 bis 14, wie etwa 5.5.</translation>
    </message>
    <message>
        <source>Tick at least one tile.</source>
        <translation>Wählen Sie mindestens eine Kachel aus.</translation>
    </message>
    <message>
        <source>There is no language &apos;%1&apos;. Use en, de or zh.</source>
        <translation>Es gibt keine Sprache „%1“. Verwenden Sie en, de oder zh.</translation>
    </message>
    <message>
        <source>Maps cannot be drawn, because EGL offers no OpenGL here. Start SolarFlow with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Karten können nicht gezeichnet werden, weil EGL hier kein OpenGL anbietet. Starten Sie SolarFlow mit LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>Running the model</source>
        <translation>Das Modell läuft</translation>
    </message>
    <message>
        <source>Films need FFmpeg. Install it, and put it on the path.</source>
        <translation>Filme benötigen FFmpeg. Installieren Sie es und nehmen Sie es in den Suchpfad auf.</translation>
    </message>
    <message>
        <source>Making the film</source>
        <translation>Der Film wird erstellt</translation>
    </message>
    <message>
        <source>FFmpeg could not write %1: %2</source>
        <translation>FFmpeg konnte %1 nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .png, .csv, .mp4, .gif or .nc.</source>
        <translation>%1 muss auf .pdf, .png, .csv, .mp4, .gif oder .nc enden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of %2 to %3 pixels. Write it like 1920px, 89mm or 3.5in, or as single, one-and-a-half or double.</source>
        <translation>„%1“ ist keine Länge von %2 bis %3 Pixeln. Schreiben Sie sie wie 1920px, 89mm oder 3.5in oder als single, one-and-a-half oder double.</translation>
    </message>
    <message>
        <source>Another export is under way. Try again when it has ended.</source>
        <translation>Ein anderer Export läuft gerade. Versuchen Sie es erneut, wenn er beendet ist.</translation>
    </message>
    <message>
        <source>No data set is open.</source>
        <translation>Es ist kein Datensatz geöffnet.</translation>
    </message>
    <message>
        <source>This page has nothing to save as %1.</source>
        <translation>Diese Seite hat nichts, was sich als %1 speichern ließe.</translation>
    </message>
    <message>
        <source>This page has no figure &apos;%1&apos;. Use one of %2.</source>
        <translation>Diese Seite hat keine Abbildung „%1“. Verwenden Sie eine von diesen: %2.</translation>
    </message>
    <message>
        <source>The Train page&apos;s figures can only be exported from the window.</source>
        <translation>Die Abbildungen der Seite Training lassen sich nur aus dem Fenster exportieren.</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie den Ordner.</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and follow your runs again.</source>
        <translation>%1 ist beschädigt. Löschen Sie die Datei und beobachten Sie Ihre Läufe erneut.</translation>
    </message>
    <message>
        <source>Cannot start %1. Build or install SolarFlow again.</source>
        <translation>%1 kann nicht gestartet werden. Kompilieren oder installieren Sie SolarFlow erneut.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Trained on this scene (†).</source>
        <translation>Auf dieser Szene trainiert (†).</translation>
    </message>
    <message>
        <source>A view has no option &apos;%1&apos;.</source>
        <translation>Eine Ansicht hat keine Option „%1“.</translation>
    </message>
    <message>
        <source>The option %1 cannot be &apos;%2&apos;. It takes: %3</source>
        <translation>Die Option %1 kann nicht „%2“ sein. Zulässig: %3</translation>
    </message>
    <message>
        <source>%1 has no site &apos;%2&apos;. Use one of %3.</source>
        <translation>%1 hat keinen Standort „%2“. Verwenden Sie einen von diesen: %3.</translation>
    </message>
    <message>
        <source>%1 has no scene &apos;%2&apos;. Name one from %3 to %4.</source>
        <translation>%1 hat keine Szene „%2“. Nennen Sie eine von %3 bis %4.</translation>
    </message>
    <message>
        <source>Open a data set to train on.</source>
        <translation>Öffnen Sie einen Datensatz für das Training.</translation>
    </message>
    <message>
        <source>The model to start from has not been read.</source>
        <translation>Das Ausgangsmodell wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>This data set has too few days for a training split. Learn from all samples.</source>
        <translation>Dieser Datensatz hat zu wenige Tage für eine Trainingsteilmenge. Lassen Sie aus allen Beispielen lernen.</translation>
    </message>
    <message>
        <source>Name a folder for the run.</source>
        <translation>Geben Sie einen Ordner für den Lauf an.</translation>
    </message>
    <message>
        <source>With this data and these models, %1 cannot be &apos;%2&apos;. Use one of %3.</source>
        <translation>Mit diesen Daten und Modellen kann %1 nicht „%2“ sein. Verwenden Sie einen dieser Werte: %3.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Time-lapse</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Bicubic baseline</source>
        <translation>Bikubische Basis</translation>
    </message>
    <message>
        <source>ERA5 baseline</source>
        <translation>ERA5-Basis</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basisfeld</translation>
    </message>
    <message>
        <source>Wavelength (km)</source>
        <translation>Wellenlänge (km)</translation>
    </message>
    <message>
        <source>Wavelength (cells)</source>
        <translation>Wellenlänge (Zellen)</translation>
    </message>
    <message>
        <source>(%1)² km²</source>
        <translation>(%1)² km²</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1°S</source>
        <translation>%1°S</translation>
    </message>
    <message>
        <source>%1°N</source>
        <translation>%1°N</translation>
    </message>
    <message>
        <source>%1°W</source>
        <translation>%1°W</translation>
    </message>
    <message>
        <source>%1°E</source>
        <translation>%1°O</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date format, in the letters of Qt&apos;s QDate::toString().</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>%1–%2 UTC</source>
        <translation>%1–%2 UTC</translation>
    </message>
    <message>
        <source>%1, %2 · %3 split</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>Simulated skies</source>
        <translation>Simulierte Himmelsszenen</translation>
    </message>
    <message>
        <source>Simulated flows</source>
        <translation>Simulierte Strömungen</translation>
    </message>
    <message>
        <source>%1 is not a workspace, or is damaged. Open an earlier copy. (%2)</source>
        <translation>%1 ist kein Arbeitsbereich oder ist beschädigt. Öffnen Sie eine frühere Kopie. (%2)</translation>
    </message>
    <message>
        <source>The workspace will not be kept for the next start, because %1 cannot be written to. Save it from the File menu.</source>
        <translation>Der Arbeitsbereich bleibt nicht bis zum nächsten Start erhalten, weil %1 nicht beschreibbar ist. Speichern Sie ihn über das Menü Datei.</translation>
    </message>
</context>
<context>
    <name>solarflow::TrainPage</name>
    <message>
        <source>No runs yet. Start one on the left, or follow a folder that a cluster is writing.
A run goes on after this window is closed.</source>
        <translation>Es gibt noch keine Läufe. Starten Sie links einen oder beobachten Sie einen Ordner, in den ein Cluster schreibt.
Ein Lauf geht weiter, auch wenn dieses Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Open in E&amp;xplore</source>
        <translation>Er&amp;kunden</translation>
    </message>
    <message>
        <source>Stop and &amp;keep</source>
        <translation>A&amp;nhalten</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>D&amp;iscard…</source>
        <translation>Ver&amp;werfen…</translation>
    </message>
    <message>
        <source>Follo&amp;w a folder…</source>
        <translation>Ordner &amp;beobachten…</translation>
    </message>
    <message>
        <source>Follow a run</source>
        <translation>Lauf beobachten</translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation>S&amp;tudie</translation>
    </message>
    <message>
        <source>Train and compare several methods on the open data set.</source>
        <translation>Mehrere Methoden auf dem geöffneten Datensatz trainieren und vergleichen.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Run a study</source>
        <translation>Studie ausführen</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>Studien (*.toml)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The run ended without a word: it was killed, or its machine went down. It can resume from its last checkpoint.</source>
        <translation>Der Lauf endete ohne Meldung: Er wurde von außen beendet, oder sein Rechner ist ausgefallen. Er lässt sich ab dem letzten Checkpoint fortsetzen.</translation>
    </message>
    <message>
        <source>The selected run learns from simulated data.</source>
        <translation>Der ausgewählte Lauf lernt aus simulierten Daten.</translation>
    </message>
    <message>
        <source>Discard the run</source>
        <translation>Lauf verwerfen</translation>
    </message>
    <message>
        <source>Delete %1, with its model and checkpoints? This cannot be undone.</source>
        <translation>Möchten Sie %1 samt Modell und Checkpoints löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>solarflow::Trial</name>
    <message>
        <source>The trial was killed, most likely for lack of memory. Use a smaller batch, crop or network.</source>
        <translation>Der Probelauf wurde abgebrochen, sehr wahrscheinlich aus Speichermangel. Verkleinern Sie Batch, Zuschnitt oder Netz.</translation>
    </message>
    <message>
        <source>About %1 and %2 of memory on %3.</source>
        <translation>Etwa %1 und %2 Speicher auf %3.</translation>
    </message>
</context>
<context>
    <name>solarflow::WelcomePage</name>
    <message>
        <source>No data set is open</source>
        <translation>Kein Datensatz geöffnet</translation>
    </message>
    <message>
        <source>Drop a data set here, or ERA5, SolarCube, NetCDF or station files to import them.</source>
        <translation>Ziehen Sie einen Datensatz hierher oder ERA5-, SolarCube-, NetCDF- oder Stationsdateien, um sie zu importieren.</translation>
    </message>
</context>
<context>
    <name>solarflow::WorkspaceKeeper</name>
    <message>
        <source>It has been renamed to %1.</source>
        <translation>Die Datei wurde in %1 umbenannt.</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>The bookmarks have changed. Save this workspace before opening the other?</source>
        <translation>Die Lesezeichen wurden geändert. Möchten Sie diesen Arbeitsbereich speichern, bevor Sie den anderen öffnen?</translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
</TS>
