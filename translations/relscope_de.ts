<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>P&amp;aper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>&amp;Brief: fit a GitHub issue</source>
        <translation>&amp;Gekürzt: passt in ein GitHub-Issue</translation>
    </message>
    <message>
        <source>&amp;Sections:</source>
        <translation>Ab&amp;schnitte:</translation>
    </message>
    <message>
        <source>Preview of the start:</source>
        <translation>Vorschau des Anfangs:</translation>
    </message>
    <message>
        <source>&amp;Report:</source>
        <translation>Be&amp;richt:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Pac&amp;kage</source>
        <translation>Pa&amp;ket</translation>
    </message>
    <message>
        <source>&amp;Lineage</source>
        <translation>&amp;Abstammung</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Review</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;New Window</source>
        <translation>&amp;Neues Fenster</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>A changelog, several of one project, or a review</source>
        <translation>Ein Changelog, mehrere eines Projekts oder ein Review</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>A folder of changelogs, or a checkout</source>
        <translation>Ein Ordner mit Changelogs oder ein Checkout</translation>
    </message>
    <message>
        <source>Open &amp;Kubernetes</source>
        <translation>&amp;Kubernetes öffnen</translation>
    </message>
    <message>
        <source>Open Kubernetes</source>
        <translation>Kubernetes öffnen</translation>
    </message>
    <message>
        <source>Downloaded once, then read from the cache</source>
        <translation>Einmal heruntergeladen, danach aus dem Cache gelesen</translation>
    </message>
    <message>
        <source>Open from the &amp;Web…</source>
        <translation>Aus dem &amp;Web öffnen…</translation>
    </message>
    <message>
        <source>Open from GitHub…</source>
        <translation>Von GitHub öffnen…</translation>
    </message>
    <message>
        <source>A GitHub repository, or the address of a changelog</source>
        <translation>Ein GitHub-Repository oder die Adresse eines Changelogs</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>An invented project that shows every view, offline</source>
        <translation>Ein erfundenes Projekt, das alle Ansichten zeigt, offline</translation>
    </message>
    <message>
        <source>&amp;Add JSON Notes…</source>
        <translation>&amp;JSON-Einträge hinzufügen…</translation>
    </message>
    <message>
        <source>More files of this project. JSON notes add action flags, areas and KEP links</source>
        <translation>Weitere Dateien dieses Projekts. JSON-Einträge ergänzen Handlungsbedarf, Bereiche und KEP-Links</translation>
    </message>
    <message>
        <source>Refres&amp;h</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>Read the source again</source>
        <translation>Quelle neu einlesen</translation>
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
        <source>Write the comparison or the current list to a file</source>
        <translation>Den Vergleich oder die aktuelle Liste in eine Datei schreiben</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Browse</source>
        <translation>&amp;Durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Pre-releases</source>
        <translation>&amp;Pre-Releases</translation>
    </message>
    <message>
        <source>Note or &amp;Source</source>
        <translation>Eintrag oder &amp;Quelle</translation>
    </message>
    <message>
        <source>Switch between the rendered note and its source text</source>
        <translation>Zwischen dem formatierten Eintrag und seinem Quelltext wechseln</translation>
    </message>
    <message>
        <source>Pr&amp;oblems in the Source</source>
        <translation>Pr&amp;obleme in der Quelle</translation>
    </message>
    <message>
        <source>&amp;Guess</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;Branching</source>
        <translation>&amp;Verzweigt</translation>
    </message>
    <message>
        <source>Each line branches from the previous line&apos;s .0</source>
        <translation>Jede Linie zweigt vom .0-Release der vorherigen ab</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>&amp;Linear</translation>
    </message>
    <message>
        <source>Each line continues from what had been released when it began</source>
        <translation>Jede Linie baut auf dem auf, was zu ihrem Beginn veröffentlicht war</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Go to &amp;Release…</source>
        <translation>Gehe zu &amp;Release…</translation>
    </message>
    <message>
        <source>&amp;Trace a Name…</source>
        <translation>Namen ver&amp;folgen…</translation>
    </message>
    <message>
        <source>The life of a feature gate, flag, metric or API</source>
        <translation>Der Lebenszyklus von Feature-Gate, Flag, Metrik oder API</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>&amp;Nächster Unterschied</translation>
    </message>
    <message>
        <source>&amp;Previous Difference</source>
        <translation>Vorheriger &amp;Unterschied</translation>
    </message>
    <message>
        <source>Check My &amp;Files…</source>
        <translation>Meine &amp;Dateien prüfen…</translation>
    </message>
    <message>
        <source>Look in your manifests, units, scripts and dashboards for what the upgrade changes</source>
        <translation>In Ihren Manifesten, Units, Skripten und Dashboards nach dem suchen, was das Upgrade ändert</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Tatsächliche Größe</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Queries and Shortcuts</source>
        <translation>&amp;Abfragen und Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Relscope</source>
        <translation>Über &amp;Relscope</translation>
    </message>
    <message>
        <source>C&amp;luster…</source>
        <translation>&amp;Cluster…</translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation>Cluster…</translation>
    </message>
    <message>
        <source>See what an upgrade breaks in a cluster that kubectl reaches</source>
        <translation>Zeigt, was ein Upgrade in einem Cluster bricht, den kubectl erreicht</translation>
    </message>
    <message>
        <source>F&amp;iles of the Source…</source>
        <translation>Dateien der Q&amp;uelle…</translation>
    </message>
    <message>
        <source>See which files were read, and choose others</source>
        <translation>Sehen, welche Dateien gelesen wurden, und andere wählen</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>You run version A and want version B. See what changes, what to do and what to skip.</source>
        <translation>Sie betreiben Version A und möchten Version B. Sehen Sie, was sich ändert, was zu tun ist und was Sie überspringen können.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>You can also drop files or a folder on this window.</source>
        <translation>Sie können auch Dateien oder einen Ordner in dieses Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Supersedes %1</source>
        <translation>Ersetzt %1</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>Wieder offen</translation>
    </message>
    <message>
        <source>Fix not found</source>
        <translation>Fix nicht gefunden</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Weiter offen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation>Erwähnt</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>Nicht betroffen</translation>
    </message>
    <message>
        <source>it has no version number</source>
        <translation>es hat keine Versionsnummer</translation>
    </message>
    <message>
        <source>its line is fixed from %1</source>
        <translation>in dieser Linie ab %1 behoben</translation>
    </message>
    <message>
        <source>listed as fixed in %1, but also as affected (%2)</source>
        <translation>als in %1 behoben aufgeführt, aber auch als betroffen (%2)</translation>
    </message>
    <message>
        <source>fixed in %1</source>
        <translation>behoben in %1</translation>
    </message>
    <message>
        <source>inferred: its line is newer than %1, the last one that the advisory names</source>
        <translation>abgeleitet: Die Linie ist neuer als %1, die letzte im Advisory genannte</translation>
    </message>
    <message>
        <source>listed as affected (%1)</source>
        <translation>als betroffen aufgeführt (%1)</translation>
    </message>
    <message>
        <source>the advisory says nothing about line %1</source>
        <translation>das Advisory sagt nichts über Linie %1</translation>
    </message>
    <message>
        <source>same text</source>
        <translation>gleicher Text</translation>
    </message>
    <message>
        <source>Downgraded</source>
        <translation>Herabgestuft</translation>
    </message>
    <message>
        <source>Upgraded</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>%1 in %2, back in %3</source>
        <translation>%1 in %2, zurück in %3</translation>
    </message>
    <message>
        <source>Feature gate</source>
        <translation>Feature-Gate</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>No SIG</source>
        <translation>Keine SIG</translation>
    </message>
    <message>
        <source>No component</source>
        <translation>Keine Komponente</translation>
    </message>
    <message>
        <source>Action required</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>May break</source>
        <translation>Evtl. inkompatibel</translation>
    </message>
    <message>
        <source>Known issues</source>
        <translation>Bekannte Probleme</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Deprecations and removals</source>
        <translation>Abkündigungen und Entfernungen</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Sonstige Änderungen</translation>
    </message>
    <message>
        <source>“%1” is not the number of a pull request.</source>
        <translation>„%1“ ist keine Nummer eines Pull Requests.</translation>
    </message>
    <message>
        <source>There is no “%1:%2”. Choose from: %3.</source>
        <translation>„%1:%2“ gibt es nicht. Zur Auswahl stehen: %3.</translation>
    </message>
    <message>
        <source>A note must match every term. Case does not matter.</source>
        <translation>Ein Eintrag muss zu jedem Begriff passen. Groß- und Kleinschreibung spielt keine Rolle.</translation>
    </message>
    <message>
        <source>A word, a phrase.</source>
        <translation>Ein Wort, eine Wortfolge.</translation>
    </message>
    <message>
        <source>One dash excludes; two start a flag&apos;s name.</source>
        <translation>Ein Bindestrich schließt aus; mit zweien beginnt der Name eines Flags.</translation>
    </message>
    <message>
        <source>A label; a comma means or. Also %1.</source>
        <translation>Ein Label; ein Komma bedeutet „oder“. Auch %1.</translation>
    </message>
    <message>
        <source>A kind: %1.</source>
        <translation>Eine Art: %1.</translation>
    </message>
    <message>
        <source>A pull request, an author. Also %1.</source>
        <translation>Ein Pull Request, ein Autor. Auch %1.</translation>
    </message>
    <message>
        <source>A CVE that the note names.</source>
        <translation>Eine CVE, die der Eintrag nennt.</translation>
    </message>
    <message>
        <source>Part of a heading above the note.</source>
        <translation>Teil einer Überschrift über dem Eintrag.</translation>
    </message>
    <message>
        <source>A name that the note is about. Also %1.</source>
        <translation>Ein Name, um den es im Eintrag geht. Auch %1.</translation>
    </message>
    <message>
        <source>A line, a release or a range.</source>
        <translation>Eine Linie, ein Release oder ein Bereich.</translation>
    </message>
    <message>
        <source>What needs action. Also %1.</source>
        <translation>Einträge mit Handlungsbedarf. Auch %1.</translation>
    </message>
    <message>
        <source>A state in the review. Also %1.</source>
        <translation>Ein Status im Review. Auch %1.</translation>
    </message>
    <message>
        <source>Promoted to beta</source>
        <translation>Auf Beta hochgestuft</translation>
    </message>
    <message>
        <source>Promoted to GA</source>
        <translation>Auf GA hochgestuft</translation>
    </message>
    <message>
        <source>Added as alpha</source>
        <translation>Neu als Alpha</translation>
    </message>
    <message>
        <source>Added as beta</source>
        <translation>Neu als Beta</translation>
    </message>
    <message>
        <source>Added as GA</source>
        <translation>Neu als GA</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Umbenannt</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Abgekündigt</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>Hochgestuft</translation>
    </message>
    <message>
        <source>same text as worded in %1</source>
        <translation>gleicher Text wie in %1</translation>
    </message>
    <message>
        <source>reworded: both move %1 to %2</source>
        <translation>umformuliert: Beide setzen %1 auf %2</translation>
    </message>
    <message>
        <source>same author</source>
        <translation>gleicher Autor</translation>
    </message>
    <message>
        <source>same identifiers</source>
        <translation>gleiche Bezeichner</translation>
    </message>
    <message>
        <source>%1% of the shorter note&apos;s words shared</source>
        <translation>%1&#xa0;% der Wörter des kürzeren Eintrags stimmen überein</translation>
    </message>
    <message>
        <source>text %1% alike</source>
        <translation>Text zu %1&#xa0;% gleich</translation>
    </message>
    <message>
        <source>reworded: %1</source>
        <translation>umformuliert: %1</translation>
    </message>
    <message>
        <source>same pull request, #%1</source>
        <translation>gleicher Pull Request, #%1</translation>
    </message>
    <message>
        <source>“%1” is not in this changelog, which has no numbered releases.</source>
        <translation>„%1“ steht nicht in diesem Changelog; es hat keine nummerierten Releases.</translation>
    </message>
    <message>
        <source>“%1” is not a version. Write one such as %2, or “latest”.</source>
        <translation>„%1“ ist keine Version. Geben Sie eine wie %2 oder „latest“ an.</translation>
    </message>
    <message>
        <source>%1 is not in this changelog. Nearest: %2.</source>
        <translation>%1 steht nicht in diesem Changelog. Am nächsten: %2.</translation>
    </message>
    <message>
        <source>This output of “kubectl version” has no server version. Run it where it can reach the cluster.</source>
        <translation>Diese Ausgabe von „kubectl version“ enthält keine Serverversion. Führen Sie den Befehl dort aus, wo er den Cluster erreicht.</translation>
    </message>
    <message>
        <source>The server&apos;s version %1 is read as %2.</source>
        <translation>Die Serverversion %1 wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 is read as %2, the newest known release of that line.</source>
        <translation>%1 wird als %2 gelesen, das neueste bekannte Release dieser Linie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Both ends are %1, so nothing changes.</source>
        <translation>Start und Ziel sind beide %1, daher ändert sich nichts.</translation>
    </message>
    <message>
        <source>This is a downgrade: %1 is older than %2. What you would give up is under “Not found in %1&apos;s notes”.</source>
        <translation>Dies ist ein Downgrade: %1 ist älter als %2. Was Sie aufgeben würden, steht unter „In %1 nicht gefunden“.</translation>
    </message>
    <message>
        <source>The source has no notes for %1, so the result lacks whatever changed there.</source>
        <translation>Die Quelle hat keine Einträge für %1, daher fehlt im Ergebnis, was sich dort geändert hat.</translation>
    </message>
    <message>
        <source>Skipped %1.</source>
        <translation>Übersprungen: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 are different packages, so neither contains the other.</source>
        <translation>%1 und %2 sind verschiedene Pakete, daher enthält keines das andere.</translation>
    </message>
    <message>
        <source>Line %1 is out of support since %2.</source>
        <translation>Linie %1 wird seit %2 nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>Line %1 is out of support.</source>
        <translation>Linie %1 wird nicht mehr unterstützt.</translation>
    </message>
    <message>
        <source>%1 was withdrawn.</source>
        <translation>%1 wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>%1 is not released yet.</source>
        <translation>%1 ist noch nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>%1 is a pre-release.</source>
        <translation>%1 ist ein Pre-Release.</translation>
    </message>
    <message>
        <source>%1 has no notes of its own.</source>
        <translation>%1 hat keine eigenen Einträge.</translation>
    </message>
    <message>
        <source>No JSON notes are loaded for %1, so the list of what needs action may be short.</source>
        <translation>Für %1 sind keine JSON-Einträge geladen, daher ist die Liste des Handlungsbedarfs möglicherweise unvollständig.</translation>
    </message>
    <message>
        <source>The advisory for %1 lists %2 as both affected and fixed.</source>
        <translation>Das Advisory zu %1 führt %2 sowohl als betroffen als auch als behoben auf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) read</source>
        <translation>
            <numerusform>%Ln Datei gelesen</numerusform>
            <numerusform>%Ln Dateien gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %Ln name(s) that this upgrade changes is in your files (%1).</source>
        <translation>
            <numerusform>Dieses Upgrade ändert %Ln Namen; er kommt in Ihren Dateien nicht vor (%1).</numerusform>
            <numerusform>Keiner der %Ln Namen, die dieses Upgrade ändert, kommt in Ihren Dateien vor (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) in your files: %1 certain, %2 possible (%3).</source>
        <translation>
            <numerusform>%Ln Fund in Ihren Dateien: %1 sicher, %2 möglich (%3).</numerusform>
            <numerusform>%Ln Funde in Ihren Dateien: %1 sicher, %2 möglich (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1: Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>%1 cannot be read: permission denied</source>
        <translation>%1 kann nicht gelesen werden: Zugriff verweigert</translation>
    </message>
    <message>
        <source>The file does not show whether this is a flag of %1.</source>
        <translation>Aus der Datei geht nicht hervor, ob dies ein Flag von %1 ist.</translation>
    </message>
    <message>
        <source>The note does not say which program&apos;s flag it is.</source>
        <translation>Der Eintrag sagt nicht, zu welchem Programm das Flag gehört.</translation>
    </message>
    <message>
        <source>The file does not show that it is set as a feature gate.</source>
        <translation>Aus der Datei geht nicht hervor, dass es als Feature-Gate gesetzt ist.</translation>
    </message>
    <message>
        <source>The note names the metric without the file&apos;s prefix.</source>
        <translation>Der Eintrag nennt die Metrik ohne das Präfix aus der Datei.</translation>
    </message>
    <message>
        <source>The file does not show which kind it uses this version for.</source>
        <translation>Aus der Datei geht nicht hervor, für welchen Ressourcentyp (kind) sie diese Version verwendet.</translation>
    </message>
    <message>
        <source>The note names other kinds than %1.</source>
        <translation>Der Eintrag nennt andere Ressourcentypen als %1.</translation>
    </message>
    <message>
        <source>%1 brings it back.</source>
        <translation>%1 führt es wieder ein.</translation>
    </message>
    <message>
        <source>Only a pre-release lists the change; it may have been undone.</source>
        <translation>Nur ein Pre-Release führt die Änderung auf; sie wurde möglicherweise zurückgenommen.</translation>
    </message>
    <message>
        <source>The note names the flag without its dashes.</source>
        <translation>Der Eintrag nennt das Flag ohne seine Bindestriche.</translation>
    </message>
    <message>
        <source>Incomplete download: %1</source>
        <translation>Unvollständiger Download: %1</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Deprecation</source>
        <translation>Abkündigung</translation>
    </message>
    <message>
        <source>API change</source>
        <translation>API-Änderung</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Feature</translation>
    </message>
    <message>
        <source>Bug fix</source>
        <translation>Bugfix</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <comment>the format of a date</comment>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 akzeptiert „%2“ nicht. Zur Auswahl stehen: %3.</translation>
    </message>
    <message>
        <source>One of %1. The default follows the ending of -o, or is text.</source>
        <translation>Eines von %1. Der Standard richtet sich nach der Endung bei -o, sonst gilt text.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>In FILE statt auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>More files of the same project, such as JSON notes. Repeatable.</source>
        <translation>Weitere Dateien desselben Projekts, etwa JSON-Einträge. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Keep only the notes that match.</source>
        <translation>Nur die passenden Einträge behalten.</translation>
    </message>
    <message>
        <source>Check your manifests, units, scripts and dashboards in PATH against the comparison. Repeatable.</source>
        <translation>Ihre Manifeste, Units, Skripte und Dashboards in PATH anhand des Vergleichs prüfen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Cut Markdown to what fits a GitHub issue, and say what was left out.</source>
        <translation>Markdown auf die Länge eines GitHub-Issues kürzen und angeben, was ausgelassen wurde.</translation>
    </message>
    <message>
        <source>a4 or letter, for PDF. The default follows the locale.</source>
        <translation>a4 oder letter, für PDF. Der Standard richtet sich nach der Locale.</translation>
    </message>
    <message>
        <source>Exit with 3 when the comparison has any of: %1.</source>
        <translation>Mit Code 3 beenden, wenn der Vergleich eines hiervon enthält: %1.</translation>
    </message>
    <message>
        <source>branching or linear: how releases descend from each other. The default is a guess.</source>
        <translation>branching oder linear: wie Releases voneinander abstammen. Standardmäßig wird dies geschätzt.</translation>
    </message>
    <message>
        <source>Read one package of a monorepo.</source>
        <translation>Ein einzelnes Paket eines Monorepos lesen.</translation>
    </message>
    <message>
        <source>Use only the cache for a remote source.</source>
        <translation>Für eine Remote-Quelle nur den Cache verwenden.</translation>
    </message>
    <message>
        <source>Also copy the fetched files to DIR, which opens without a network.</source>
        <translation>Die abgerufenen Dateien auch nach DIR kopieren, das sich ohne Netzwerk öffnen lässt.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show Relscope&apos;s version.</source>
        <translation>Die Version von Relscope anzeigen.</translation>
    </message>
    <message>
        <source>Put -- before a query or a name that starts with a dash.</source>
        <translation>Setzen Sie -- vor Abfragen oder Namen, die mit einem Bindestrich beginnen.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Usage: relscope %1 %2</source>
        <translation>Aufruf: relscope %1 %2</translation>
    </message>
    <message>
        <source>--%1 needs a command, such as “compare”.</source>
        <translation>--%1 erfordert einen Befehl, etwa „compare“.</translation>
    </message>
    <message>
        <source>“%1” has no option --%2.</source>
        <translation>„%1“ hat keine Option --%2.</translation>
    </message>
    <message>
        <source>--brief is for Markdown.</source>
        <translation>--brief gilt nur für Markdown.</translation>
    </message>
    <message>
        <source>--repo takes OWNER/NAME or the address of a repository, not “%1”.</source>
        <translation>--repo erwartet OWNER/NAME oder die Adresse eines Repositorys, nicht „%1“.</translation>
    </message>
    <message>
        <source>--from and --to need a SOURCE.</source>
        <translation>--from und --to erfordern eine Quelle (SOURCE).</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>List the releases, newest first.</source>
        <translation>Die Releases auflisten, das neueste zuerst.</translation>
    </message>
    <message>
        <source>Show one release.</source>
        <translation>Ein Release anzeigen.</translation>
    </message>
    <message>
        <source>List the notes that match; all of them with no query.</source>
        <translation>Die passenden Einträge auflisten; ohne Abfrage alle.</translation>
    </message>
    <message>
        <source>Show what the upgrade from FROM to TO brings.</source>
        <translation>Anzeigen, was das Upgrade von FROM auf TO bringt.</translation>
    </message>
    <message>
        <source>Show the life of a feature gate, flag, metric or API.</source>
        <translation>Den Lebenszyklus von Feature-Gate, Flag, Metrik oder API anzeigen.</translation>
    </message>
    <message>
        <source>Report what looks wrong, as file:line: message.</source>
        <translation>Melden, was fehlerhaft aussieht, als Datei:Zeile: Meldung.</translation>
    </message>
    <message>
        <source>Refresh a remote source, and list the releases that are new.</source>
        <translation>Eine Remote-Quelle aktualisieren und die neuen Releases auflisten.</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Versuchen Sie „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) need action.</source>
        <translation>
            <numerusform>%Ln Eintrag hat Handlungsbedarf.</numerusform>
            <numerusform>%Ln Einträge haben Handlungsbedarf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) may break.</source>
        <translation>
            <numerusform>%Ln Eintrag ist evtl. inkompatibel.</numerusform>
            <numerusform>%Ln Einträge sind evtl. inkompatibel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopens %1.</source>
        <translation>Wieder offen: %1.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 im Vergleich mit %2</translation>
    </message>
    <message>
        <source>The two texts are equal.</source>
        <translation>Die beiden Texte sind gleich.</translation>
    </message>
    <message>
        <source>%1 is a path here, which wins over a name; there is nothing to fetch.</source>
        <translation>%1 ist hier ein Pfad und hat Vorrang vor einem Namen; es gibt nichts abzurufen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln release(s); new: %2.</source>
        <translation>
            <numerusform>%1 hat %Ln Release; neu: %2.</numerusform>
            <numerusform>%1 hat %Ln Releases; neu: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Queries:</source>
        <translation>Abfragen:</translation>
    </message>
    <message>
        <source>Reads changelogs, and tells what changes between two releases, what to do and what to skip.</source>
        <translation>Liest Changelogs und zeigt, was sich zwischen zwei Releases ändert, was zu tun ist und was Sie überspringen können.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>1.30.3, v1.30.3-eks-a737599, 1.30 (the newest of that line), “latest”, or the output of “kubectl version”.</source>
        <translation>1.30.3, v1.30.3-eks-a737599, 1.30 (das neueste Release dieser Linie), „latest“ oder die Ausgabe von „kubectl version“.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 the work failed, 2 wrong usage or an unknown version, 3 findings.</source>
        <translation>Exit-Codes: 0 fertig, 1 fehlgeschlagen, 2 falscher Aufruf oder unbekannte Version, 3 Funde.</translation>
    </message>
    <message>
        <source>%1. “relscope fetch” refreshes it.</source>
        <translation>%1. „relscope fetch“ aktualisiert die Quelle.</translation>
    </message>
    <message>
        <source>A PDF is not for a terminal. Name a file with -o.</source>
        <translation>Ein PDF eignet sich nicht für ein Terminal. Geben Sie mit -o eine Datei an.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in %1</source>
        <translation>
            <numerusform>%Ln Problem in %1</numerusform>
            <numerusform>%Ln Probleme in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No problems in %Ln release(s).</source>
        <translation>
            <numerusform>Keine Probleme in %Ln Release.</numerusform>
            <numerusform>Keine Probleme in %Ln Releases.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In tables</source>
        <translation>In Tabellen</translation>
    </message>
    <message>
        <source>Open the row&apos;s pull request, or fold a group</source>
        <translation>Pull Request der Zeile öffnen oder Gruppe ein- und ausklappen</translation>
    </message>
    <message>
        <source>The row&apos;s menu, with sorting and the choice of columns</source>
        <translation>Das Menü der Zeile, mit Sortierung und Spaltenauswahl</translation>
    </message>
    <message>
        <source>The next tab</source>
        <translation>Der nächste Tab</translation>
    </message>
    <message>
        <source>In the search box</source>
        <translation>Im Suchfeld</translation>
    </message>
    <message>
        <source>Move through the results</source>
        <translation>Durch die Ergebnisse blättern</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Queries and Shortcuts</source>
        <translation>Abfragen und Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Queries</source>
        <translation>&amp;Abfragen</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The German and Chinese texts are model-translated.</source>
        <translation>Freie Software unter der MIT-Lizenz. Die deutschen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Built on Qt %1 and KDE Frameworks (LGPL), cmark-gfm, dtl and RapidFuzz.</source>
        <translation>Basiert auf Qt %1 und KDE Frameworks (LGPL), cmark-gfm, dtl und RapidFuzz.</translation>
    </message>
    <message>
        <source>About Relscope</source>
        <translation>Über Relscope</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Das Beispiel</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The note goes on; an export has all of it.</source>
        <translation>Der Eintrag geht noch weiter; ein Export enthält ihn vollständig.</translation>
    </message>
    <message>
        <source>by its heading</source>
        <translation>laut Überschrift</translation>
    </message>
    <message>
        <source>as its text says</source>
        <translation>laut Text</translation>
    </message>
    <message>
        <source>as the JSON notes flag it</source>
        <translation>laut JSON-Einträgen</translation>
    </message>
    <message>
        <source>Known issue</source>
        <translation>Bekanntes Problem</translation>
    </message>
    <message>
        <source>Part of: %1</source>
        <translation>Teil von: %1</translation>
    </message>
    <message>
        <source>%1, guessed from the wording</source>
        <translation>%1, aus dem Wortlaut geschätzt</translation>
    </message>
    <message>
        <source>SIG %1</source>
        <translation>SIG %1</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>also in %1</source>
        <translation>auch in %1</translation>
    </message>
    <message>
        <source>Supersedes</source>
        <translation>Ersetzt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a row to read all of it.</source>
        <translation>Wählen Sie eine Zeile aus, um sie vollständig zu lesen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s)</source>
        <translation>
            <numerusform>%Ln Release</numerusform>
            <numerusform>%Ln Releases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>Änderungen seit %1</translation>
    </message>
    <message>
        <source>Release page</source>
        <translation>Release-Seite</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>&amp;Open Link</source>
        <translation>Link ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Copy &amp;Link</source>
        <translation>&amp;Link kopieren</translation>
    </message>
    <message>
        <source>Superseded by a higher version</source>
        <translation>Durch eine höhere Version ersetzt</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Commands need none: see “relscope --help”.</source>
        <translation>Es gibt kein Display, auf dem das Fenster geöffnet werden kann. Befehle brauchen keines: siehe „relscope --help“.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Net change</source>
        <translation>Nettoänderung</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Upstream</translation>
    </message>
    <message>
        <source>CVE</source>
        <translation>CVE</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Fixed in</source>
        <translation>Behoben in</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Hash, as listed (not verified)</source>
        <translation>Hash laut Liste (nicht verifiziert)</translation>
    </message>
    <message>
        <source>%1, as listed: %2</source>
        <translation>%1 laut Liste: %2</translation>
    </message>
    <message>
        <source>Copy %1 Hash</source>
        <translation>%1-Hash kopieren</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>Architekturen</translation>
    </message>
    <message>
        <source>Copy Image Name</source>
        <translation>Image-Namen kopieren</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Nearest safe</source>
        <translation>Nächster Fix</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a disputed status</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>keine Angabe</translation>
    </message>
    <message>
        <source>The highest version that the notes state at each end</source>
        <translation>Die höchste Version, die die Einträge jeweils für Start und Ziel nennen</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Security advisories</source>
        <translation>Security-Advisories</translation>
    </message>
    <message>
        <source>Module changes</source>
        <translation>Moduländerungen</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Container images</source>
        <translation>Container-Images</translation>
    </message>
    <message>
        <source>All releases</source>
        <translation>Alle Releases</translation>
    </message>
    <message>
        <source>#%1 needs action, but the Markdown of %2 does not list it</source>
        <translation>#%1 hat Handlungsbedarf, fehlt aber im Markdown von %2</translation>
    </message>
    <message>
        <source>%1 is listed twice; one release holds both</source>
        <translation>%1 ist zweimal aufgeführt; beides wird zu einem Release zusammengefasst</translation>
    </message>
    <message>
        <source>the file is binary, not text</source>
        <translation>die Datei ist binär, kein Text</translation>
    </message>
    <message>
        <source>the file has more than %1 lines, which is the limit</source>
        <translation>die Datei überschreitet das Limit von %1 Zeilen</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is a saved web page; download the raw file instead</source>
        <translation>dies ist eine gespeicherte Webseite; laden Sie stattdessen die Rohdatei herunter</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer; run “git lfs pull” to get the file</source>
        <translation>dies ist ein Git-LFS-Pointer; holen Sie die Datei mit „git lfs pull“</translation>
    </message>
    <message>
        <source>the JSON is broken at line %1: %2</source>
        <translation>das JSON ist in Zeile %1 fehlerhaft: %2</translation>
    </message>
    <message>
        <source>the tag “%1” is no version; it is listed by that name</source>
        <translation>das Tag „%1“ ist keine Version; es wird unter diesem Namen aufgeführt</translation>
    </message>
    <message>
        <source>this JSON lists no published releases</source>
        <translation>dieses JSON führt keine veröffentlichten Releases auf</translation>
    </message>
    <message>
        <source>this JSON holds no release notes: expected an object keyed by pull request number</source>
        <translation>dieses JSON enthält keine Release-Einträge: Erwartet wird ein Objekt mit Pull-Request-Nummern als Schlüsseln</translation>
    </message>
    <message>
        <source>the file&apos;s name has no version, as release-notes-1.30.0.json has; its notes are listed under “Unassigned”</source>
        <translation>der Dateiname enthält keine Version, anders als etwa release-notes-1.30.0.json; die Einträge stehen unter „Unassigned“</translation>
    </message>
    <message>
        <source>the date could be day first or month first, so it is left out; write it as YYYY-MM-DD</source>
        <translation>das Datum könnte mit dem Tag oder dem Monat beginnen und wird daher ausgelassen; schreiben Sie es als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>text stands before any release heading; it is listed under “%1”</source>
        <translation>vor der ersten Release-Überschrift steht Text; er wird unter „%1“ aufgeführt</translation>
    </message>
    <message>
        <source>the file has no releases and no notes</source>
        <translation>die Datei enthält weder Releases noch Einträge</translation>
    </message>
    <message>
        <source>the credit says #%1 but links to #%2; taking #%3</source>
        <translation>die Herkunftsangabe nennt #%1, verlinkt aber #%2; verwendet wird #%3</translation>
    </message>
    <message>
        <source>lists or quotes are nested more than %1 deep, which is the limit</source>
        <translation>Listen oder Zitate sind tiefer verschachtelt als das Limit von %1 Ebenen</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>(no text)</source>
        <translation>(kein Text)</translation>
    </message>
    <message>
        <source>Saved filter</source>
        <translation>Gespeicherter Filter</translation>
    </message>
    <message numerus="yes">
        <source>%1, which sets aside %Ln new note(s)</source>
        <translation>
            <numerusform>%1, blendet %Ln neuen Eintrag aus</numerusform>
            <numerusform>%1, blendet %Ln neue Einträge aus</numerusform>
        </translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>In your files</source>
        <translation>In Ihren Dateien</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Action required: %1</source>
        <translation>Handlungsbedarf: %1</translation>
    </message>
    <message>
        <source>May break: %1</source>
        <translation>Evtl. inkompatibel: %1</translation>
    </message>
    <message>
        <source>CVEs reopened: %1, still open: %2, fixed: %3</source>
        <translation>CVEs wieder offen: %1, weiter offen: %2, behoben: %3</translation>
    </message>
    <message>
        <source>Route, one line at a time</source>
        <translation>Route, Linie für Linie</translation>
    </message>
    <message>
        <source>Fixes not found</source>
        <translation>Fixes nicht gefunden</translation>
    </message>
    <message>
        <source>CVEs reopened</source>
        <translation>CVEs wieder offen</translation>
    </message>
    <message>
        <source>A better target:</source>
        <translation>Ein besseres Ziel:</translation>
    </message>
    <message>
        <source>Most likely to hurt</source>
        <translation>Die größten Risiken</translation>
    </message>
    <message>
        <source>Notes on security</source>
        <translation>Einträge zur Sicherheit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Summary and route</source>
        <translation>Übersicht und Route</translation>
    </message>
    <message>
        <source>Not found in the target&apos;s notes</source>
        <translation>In den Einträgen des Ziels nicht gefunden</translation>
    </message>
    <message>
        <source>Already had</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln item(s)</source>
        <translation>
            <numerusform>%1: %Ln Element</numerusform>
            <numerusform>%1: %Ln Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…und %n weitere.</numerusform>
            <numerusform>…und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out to fit an issue</source>
        <translation>Ausgelassen, damit es in ein Issue passt</translation>
    </message>
    <message>
        <source>Hash, as listed</source>
        <translation>Hash laut Liste</translation>
    </message>
    <message>
        <source>The life of %1</source>
        <translation>Der Lebenszyklus von %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln release(s)</source>
        <translation>
            <numerusform>%1, %Ln Release</numerusform>
            <numerusform>%1, %Ln Releases</numerusform>
        </translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Need action</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Advisories</source>
        <translation>Advisories</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Releases of %1</source>
        <translation>Releases von %1</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Änderungen seit</translation>
    </message>
    <message>
        <source>This release has no notes.</source>
        <translation>Dieses Release hat keine Einträge.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) of %1</source>
        <translation>
            <numerusform>%Ln Eintrag von %1</numerusform>
            <numerusform>%Ln Einträge von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 is safe: %2.</source>
        <translation>%1 ist sicher: %2.</translation>
    </message>
    <message>
        <source>%1 is affected: %2.</source>
        <translation>%1 ist betroffen: %2.</translation>
    </message>
    <message>
        <source>%1 is not stated: %2.</source>
        <translation>Keine Angabe zu %1: %2.</translation>
    </message>
    <message>
        <source>Fetched within the hour</source>
        <translation>In der letzten Stunde abgerufen</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n hour(s) ago</source>
        <translation>
            <numerusform>Vor %n Stunde abgerufen</numerusform>
            <numerusform>Vor %n Stunden abgerufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n day(s) ago</source>
        <translation>
            <numerusform>Vor %n Tag abgerufen</numerusform>
            <numerusform>Vor %n Tagen abgerufen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against itself</source>
        <translation>%1 im Vergleich mit sich selbst</translation>
    </message>
    <message>
        <source>Upgrade from %1 to %2</source>
        <translation>Upgrade von %1 auf %2</translation>
    </message>
    <message>
        <source>Downgrade from %1 to %2</source>
        <translation>Downgrade von %1 auf %2</translation>
    </message>
    <message>
        <source>Not found in %1&apos;s notes</source>
        <translation>In %1 nicht gefunden</translation>
    </message>
    <message>
        <source>New to you</source>
        <translation>Neu für Sie</translation>
    </message>
    <message>
        <source>Changes that %1 has and %2 does not.</source>
        <translation>Änderungen, die %1 enthält und %2 nicht.</translation>
    </message>
    <message>
        <source>Listed on the way to %1, but %2 already has them as backports or from a pre-release.</source>
        <translation>Auf dem Weg zu %1 aufgeführt, aber %2 enthält sie schon als Backports oder aus einem Pre-Release.</translation>
    </message>
    <message>
        <source>%1 has these, and nothing that leads to %2 lists them. %2 may lack them, or they may apply to one branch only.</source>
        <translation>%1 enthält diese Änderungen, und kein Release auf dem Weg zu %2 führt sie auf. Sie können in %2 fehlen oder nur für einen Branch gelten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) of %1 not found in %2&apos;s notes.</source>
        <translation>
            <numerusform>%Ln Änderung von %1 in den Einträgen von %2 nicht gefunden.</numerusform>
            <numerusform>%Ln Änderungen von %1 in den Einträgen von %2 nicht gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the newest known release of line %2.</source>
        <translation>%1 ist das neueste bekannte Release der Linie %2.</translation>
    </message>
    <message numerus="yes">
        <source>It addresses %Ln CVE(s).</source>
        <translation>
            <numerusform>Es behandelt %Ln CVE.</numerusform>
            <numerusform>Es behandelt %Ln CVEs.</numerusform>
        </translation>
    </message>
    <message>
        <source>It addresses %1.</source>
        <translation>Es behandelt %1.</translation>
    </message>
    <message>
        <source>Superseded by %1</source>
        <translation>Ersetzt durch %1</translation>
    </message>
    <message>
        <source>Only a pre-release lists this; %1 does not</source>
        <translation>Nur ein Pre-Release führt dies auf, %1 nicht</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>The changelog has no advisory for it; a new note in %1 names it.</source>
        <translation>Das Changelog hat dazu kein Advisory; ein neuer Eintrag in %1 nennt die CVE.</translation>
    </message>
    <message>
        <source>The changelog has no advisory for it; a note in %1 names it, and nothing that leads to %2 does.</source>
        <translation>Das Changelog hat dazu kein Advisory; ein Eintrag in %1 nennt die CVE, aber keiner auf dem Weg zu %2.</translation>
    </message>
    <message>
        <source>Relscope&apos;s own reading of the notes, the gravest first. It can be wrong both ways.</source>
        <translation>Relscopes eigene Einschätzung der Einträge, das Schwerwiegendste zuerst. Sie kann in beide Richtungen falsch sein.</translation>
    </message>
    <message>
        <source>Gates of graduated features removed</source>
        <translation>Entfernte Gates stabil gewordener Features</translation>
    </message>
    <message>
        <source>No note names a feature gate, flag, metric or API “%1”.</source>
        <translation>Kein Eintrag nennt „%1“ als Feature-Gate, Flag, Metrik oder API.</translation>
    </message>
    <message>
        <source>Near names: %1.</source>
        <translation>Ähnliche Namen: %1.</translation>
    </message>
    <message>
        <source>Labels changed</source>
        <translation>Labels geändert</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>This covers what the changelog states. It is no vulnerability scan.</source>
        <translation>Dies umfasst nur, was das Changelog angibt. Es ist kein Schwachstellenscan.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>In the other copy: %1</source>
        <translation>In der anderen Kopie: %1</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Zu erledigen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Not relevant</source>
        <translation>Nicht relevant</translation>
    </message>
    <message>
        <source>the review has unresolved merge conflicts</source>
        <translation>das Review enthält ungelöste Merge-Konflikte</translation>
    </message>
    <message>
        <source>the review is damaged at line %1: %2</source>
        <translation>das Review ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>the review has format %1, and this Relscope reads up to %2; it needs a newer Relscope</source>
        <translation>das Review hat Format %1, dieses Relscope liest aber nur bis %2; ein neueres Relscope ist nötig</translation>
    </message>
    <message>
        <source>this is no Relscope review</source>
        <translation>dies ist kein Relscope-Review</translation>
    </message>
    <message>
        <source>the review is damaged: it lacks its source or its marks</source>
        <translation>das Review ist beschädigt: Die Quelle oder die Markierungen fehlen</translation>
    </message>
    <message>
        <source>the review is damaged: the mark “%1” has no valid state or comment</source>
        <translation>das Review ist beschädigt: Die Markierung „%1“ hat keinen gültigen Status oder Kommentar</translation>
    </message>
    <message>
        <source>%1 is being saved by another Relscope; try again.</source>
        <translation>%1 wird gerade von einem anderen Relscope gespeichert; versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 was changed by someone else since it was read, so it was not overwritten.</source>
        <translation>%1 wurde seit dem Einlesen von jemand anderem geändert und daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit</source>
        <translation>die Datei überschreitet das Limit von %1 MiB</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut off</source>
        <translation>die gzip-Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1: the files add up to more than %2 MiB, which is the limit</source>
        <translation>%1: Die Dateien überschreiten zusammen das Limit von %2 MiB</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the rate limit is used up until %1.</source>
        <translation>das Rate-Limit ist bis %1 ausgeschöpft.</translation>
    </message>
    <message>
        <source>the rate limit is used up; try again in a minute.</source>
        <translation>das Rate-Limit ist ausgeschöpft; versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>the server wants a sign-in (401).</source>
        <translation>der Server verlangt eine Anmeldung (401).</translation>
    </message>
    <message>
        <source>not found (404).</source>
        <translation>nicht gefunden (404).</translation>
    </message>
    <message>
        <source>the server has a problem (%1); try again later.</source>
        <translation>der Server hat ein Problem (%1); versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>the server refused the request (%1).</source>
        <translation>der Server hat die Anfrage abgelehnt (%1).</translation>
    </message>
    <message>
        <source>the answer is larger than %1 MiB, which is the limit.</source>
        <translation>die Antwort überschreitet das Limit von %1 MiB.</translation>
    </message>
    <message>
        <source>the server stopped answering.</source>
        <translation>der Server antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>no connection (%1). Check the network and the proxy settings.</source>
        <translation>keine Verbindung (%1). Prüfen Sie das Netzwerk und die Proxy-Einstellungen.</translation>
    </message>
    <message>
        <source>the download was cut off.</source>
        <translation>der Download wurde unterbrochen.</translation>
    </message>
    <message>
        <source>the answer is a web page, perhaps a sign-in page, and not the file.</source>
        <translation>die Antwort ist eine Webseite, vielleicht eine Anmeldeseite, und nicht die Datei.</translation>
    </message>
    <message>
        <source>it leads to an address that is neither https nor as secure as itself.</source>
        <translation>die Adresse führt zu einer anderen, die weder https verwendet noch ebenso sicher ist.</translation>
    </message>
    <message>
        <source>the server redirects in a loop.</source>
        <translation>der Server leitet in einer Schleife weiter.</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>(standard input)</source>
        <translation>(Standardeingabe)</translation>
    </message>
    <message>
        <source>%1: the folder cannot be read</source>
        <translation>%1: Der Ordner kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>%1: the folder has no changelog, such as CHANGELOG.md; name a file to open it anyway</source>
        <translation>%1: Der Ordner enthält kein Changelog wie CHANGELOG.md; geben Sie eine Datei an, um sie dennoch zu öffnen</translation>
    </message>
    <message>
        <source>There is no package “%1”. Choose from: %2.</source>
        <translation>Es gibt kein Paket „%1“. Zur Auswahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 is not in the cache, and --offline forbids fetching it.</source>
        <translation>%1 ist nicht im Cache, und --offline verbietet den Abruf.</translation>
    </message>
    <message>
        <source>%1 has no packages to choose from.</source>
        <translation>%1 hat keine Pakete zur Auswahl.</translation>
    </message>
    <message>
        <source>%1 has no releases.</source>
        <translation>%1 hat keine Releases.</translation>
    </message>
    <message>
        <source>%1: the answer is not the JSON that was expected.</source>
        <translation>%1: Die Antwort ist nicht das erwartete JSON.</translation>
    </message>
    <message>
        <source>%1: the folder has no changelog.</source>
        <translation>%1: Der Ordner enthält kein Changelog.</translation>
    </message>
    <message>
        <source>%1 has neither a changelog nor releases.</source>
        <translation>%1 hat weder ein Changelog noch Releases.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Add them with File › Add JSON Notes or --with.</source>
        <translation>Fügen Sie sie über das Menü „Datei“ oder mit --with hinzu.</translation>
    </message>
    <message>
        <source>Add the marks, comments, saved filter and files of a review.</source>
        <translation>Markierungen, Kommentare, gespeicherten Filter und Dateien eines Reviews hinzufügen.</translation>
    </message>
    <message>
        <source>The saved filter “%1” of %2 has an error.</source>
        <translation>Der gespeicherte Filter „%1“ von %2 enthält einen Fehler.</translation>
    </message>
    <message>
        <source>Review %1 (%2)</source>
        <translation>Review %1 (%2)</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 was not fetched. %2</source>
        <translation>%1 wurde nicht abgerufen. %2</translation>
    </message>
    <message>
        <source>The JSON notes were not fetched. %1</source>
        <translation>Die JSON-Einträge wurden nicht abgerufen. %1</translation>
    </message>
    <message>
        <source>No note of this changelog matches “%1”.</source>
        <translation>Kein Eintrag dieses Changelogs passt zu „%1“.</translation>
    </message>
    <message>
        <source>A dash stands alone. To exclude something, write it directly after the dash.</source>
        <translation>Ein Strich steht allein. Um etwas auszuschließen, schreiben Sie es direkt hinter den Strich.</translation>
    </message>
    <message>
        <source>The source has no notes for %1, so the comparison starts from %2. It may list changes that you already have, and miss fixes that you would lose.</source>
        <translation>Die Quelle hat keine Einträge zu %1, daher beginnt der Vergleich bei %2. Er kann Änderungen nennen, die Sie schon haben, und Korrekturen übersehen, die Sie verlieren würden.</translation>
    </message>
    <message>
        <source>Advisories name %1, which the source lacks. Its notes for those lines are incomplete.</source>
        <translation>Advisories nennen %1, was in der Quelle fehlt. Ihre Einträge zu diesen Linien sind unvollständig.</translation>
    </message>
    <message>
        <source>No file could be read in %1, so nothing was checked there.</source>
        <translation>In %1 konnte keine Datei gelesen werden, daher wurde dort nichts geprüft.</translation>
    </message>
    <message>
        <source>Not checked (%1): %2.</source>
        <translation>Nicht geprüft (%1): %2.</translation>
    </message>
    <message>
        <source>documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>written by Relscope</source>
        <translation>von Relscope geschrieben</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binär</translation>
    </message>
    <message>
        <source>larger than %1 MiB</source>
        <translation>größer als %1 MiB</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>no regular file</source>
        <translation>keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>a link that leads in a circle</source>
        <translation>ein Link, der im Kreis führt</translation>
    </message>
    <message>
        <source>Your files were not checked. %1</source>
        <translation>Ihre Dateien wurden nicht geprüft. %1</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The check has not finished.</source>
        <translation>Die Prüfung ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>The unsaved review could not be restored. %1</source>
        <translation>Das ungespeicherte Review konnte nicht wiederhergestellt werden. %1</translation>
    </message>
    <message>
        <source>It is kept as %1</source>
        <translation>Es bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>A review of standard input or of a pipe has no draft.</source>
        <translation>Ein Review der Standardeingabe oder einer Pipe hat keinen Entwurf.</translation>
    </message>
    <message>
        <source>Your marks are only in this window until you save the review. %1</source>
        <translation>Ihre Markierungen gibt es nur in diesem Fenster, bis Sie das Review speichern. %1</translation>
    </message>
    <message>
        <source>it does not match the saved filter</source>
        <translation>er passt nicht zum gespeicherten Filter</translation>
    </message>
    <message>
        <source>The saved filter sets every new note aside.</source>
        <translation>Der gespeicherte Filter blendet jeden neuen Eintrag aus.</translation>
    </message>
    <message>
        <source>The saved filter “%1” has an error, so it sets nothing aside. %2</source>
        <translation>Der gespeicherte Filter „%1“ enthält einen Fehler und blendet daher nichts aus. %2</translation>
    </message>
    <message>
        <source>The review was made for %1, and nothing shows that this source is the same project.</source>
        <translation>Das Review wurde für %1 erstellt, und nichts zeigt, dass diese Quelle dasselbe Projekt ist.</translation>
    </message>
    <message>
        <source>%1 is a review of another project: %2.</source>
        <translation>%1 ist ein Review eines anderen Projekts: %2.</translation>
    </message>
    <message>
        <source>The review also reads %1, which is missing, so the list of what needs action may be short.</source>
        <translation>Das Review liest auch %1, was fehlt; die Liste dessen, was Handeln erfordert, kann daher zu kurz sein.</translation>
    </message>
    <message>
        <source>%1 names another review as its source.</source>
        <translation>%1 nennt ein anderes Review als Quelle.</translation>
    </message>
    <message>
        <source>The review was made from standard input or a pipe, which cannot be read again.</source>
        <translation>Das Review entstand aus der Standardeingabe oder einer Pipe, die sich nicht erneut lesen lässt.</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>Der Vergleich wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 is one of the files that are being read, so it was not replaced. Name another file.</source>
        <translation>%1 ist eine der gelesenen Dateien und wurde daher nicht ersetzt. Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot pass: nothing was read in %2.</source>
        <translation>--fail-on %1 kann nicht bestehen: In %2 wurde nichts gelesen.</translation>
    </message>
    <message>
        <source>Marks that belong to nothing in this comparison</source>
        <translation>Markierungen, die zu nichts in diesem Vergleich gehören</translation>
    </message>
    <message>
        <source>Nothing was checked (%1).</source>
        <translation>Es wurde nichts geprüft (%1).</translation>
    </message>
    <message>
        <source>It was marked in other words: “%1”</source>
        <translation>Markiert wurde ein anderer Wortlaut: „%1“</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>“%1” is searched for as a word. Terms must all match; for a choice, separate values with commas, as in sig:node,network.</source>
        <translation>„%1“ wird als Wort gesucht. Alle Begriffe müssen zutreffen; trennen Sie Alternativen mit Kommas, etwa sig:node,network.</translation>
    </message>
    <message>
        <source>No note of this changelog matches all of its terms.</source>
        <translation>Kein Eintrag dieses Changelogs passt zu allen seinen Begriffen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) under “%1” belong to no version, so the comparison leaves them out.</source>
        <translation>
            <numerusform>%Ln Eintrag unter „%1“ gehört zu keiner Version, daher lässt der Vergleich ihn aus.</numerusform>
            <numerusform>%Ln Einträge unter „%1“ gehören zu keiner Version, daher lässt der Vergleich sie aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds a review, so it was not replaced. Name another file.</source>
        <translation>%1 enthält ein Review und wurde daher nicht ersetzt. Geben Sie eine andere Datei an.</translation>
    </message>
    <message>
        <source>The saved filter sets aside every note that is not reviewed yet.</source>
        <translation>Der gespeicherte Filter blendet jeden Eintrag aus, der noch nicht geprüft ist.</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot pass while the saved filter sets aside every note that is not reviewed yet.</source>
        <translation>--fail-on %1 kann nicht bestehen, solange der gespeicherte Filter jeden noch nicht geprüften Eintrag ausblendet.</translation>
    </message>
    <message>
        <source>Compare the flags, feature gates, APIs and metrics that the two releases offer.</source>
        <translation>Die Flags, Feature-Gates, APIs und Metriken der beiden Releases vergleichen.</translation>
    </message>
    <message>
        <source>“diff” takes --query only with --offers.</source>
        <translation>„diff“ nimmt --query nur zusammen mit --offers.</translation>
    </message>
    <message>
        <source>Show A&apos;s notes against B&apos;s as a unified diff, or what each of them offers.</source>
        <translation>Die Einträge von A und B als Unified Diff zeigen, oder was beide jeweils bieten.</translation>
    </message>
    <message>
        <source>No note mentions this change.</source>
        <translation>Kein Eintrag erwähnt diese Änderung.</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Bekannt aus</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>In no note</source>
        <translation>In keinem Eintrag</translation>
    </message>
    <message>
        <source>First mentioned</source>
        <translation>Zuerst erwähnt</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>GA</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>internal</source>
        <translation>intern</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a flag&apos;s default</comment>
        <translation>leer</translation>
    </message>
    <message>
        <source>locked to %1</source>
        <translation>auf %1 festgelegt</translation>
    </message>
    <message>
        <source>off by default</source>
        <translation>standardmäßig aus</translation>
    </message>
    <message>
        <source>on by default</source>
        <translation>standardmäßig an</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>needs its replacement installed</source>
        <translation>braucht den installierten Ersatz</translation>
    </message>
    <message>
        <source>without effect</source>
        <translation>wirkungslos</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>no longer served</source>
        <translation>nicht mehr bereitgestellt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a phrase</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>labels %1</source>
        <translation>Labels %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 und %Ln weiteres</numerusform>
            <numerusform>%1 und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Configuration API</source>
        <translation>Konfigurations-API</translation>
    </message>
    <message>
        <source>Admission plugin</source>
        <translation>Admission-Plugin</translation>
    </message>
    <message>
        <source>Volume type</source>
        <translation>Volume-Typ</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Label or annotation</source>
        <translation>Label oder Annotation</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a type of thing, and its kind or place</comment>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a type of thing, and its program</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 or earlier</source>
        <translation>%1 oder früher</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Standardwert %1</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>no longer deprecated</source>
        <translation>nicht mehr veraltet</translation>
    </message>
    <message>
        <source>works again</source>
        <translation>funktioniert wieder</translation>
    </message>
    <message>
        <source>now %1</source>
        <comment>a stage</comment>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>default %1 → %2</source>
        <translation>Standardwert %1 → %2</translation>
    </message>
    <message>
        <source>no longer locked</source>
        <translation>nicht mehr festgelegt</translation>
    </message>
    <message>
        <source>Changed and changed back</source>
        <translation>Geändert und zurückgeändert</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>Gemessen an %1</translation>
    </message>
    <message>
        <source>Read from the data files of %1</source>
        <translation>Aus den Datendateien von %1 gelesen</translation>
    </message>
    <message>
        <source>Read from the source of %1</source>
        <translation>Aus dem Quelltext von %1 gelesen</translation>
    </message>
    <message>
        <source>Read from the note #%1</source>
        <translation>Aus dem Eintrag #%1 gelesen</translation>
    </message>
    <message>
        <source>Read from %1</source>
        <translation>Aus %1 gelesen</translation>
    </message>
    <message>
        <source>%1: %2. %3.</source>
        <translation>%1: %2. %3.</translation>
    </message>
    <message>
        <source>Still there</source>
        <translation>Noch vorhanden</translation>
    </message>
    <message>
        <source>New defaults and other changes</source>
        <translation>Neue Standardwerte und andere Änderungen</translation>
    </message>
    <message>
        <source>Gone by the notes, but still there</source>
        <translation>Laut Einträgen entfernt, aber noch vorhanden</translation>
    </message>
    <message>
        <source>Facts, against a note</source>
        <translation>Fakten, gegen einen Eintrag</translation>
    </message>
    <message>
        <source>Facts and a note</source>
        <translation>Fakten und Eintrag</translation>
    </message>
    <message>
        <source>Facts, in no note</source>
        <translation>Fakten, ohne Eintrag</translation>
    </message>
    <message>
        <source>The net change of each feature gate, flag, metric and API version that the new notes name.</source>
        <translation>Die Gesamtänderung aller Feature-Gates, Flags, Metriken und API-Versionen, die die neuen Einträge nennen.</translation>
    </message>
    <message>
        <source>The net change of each flag, feature gate, API and metric, from the facts about each release and from the new notes.</source>
        <translation>Die Gesamtänderung aller Flags, Feature-Gates, APIs und Metriken, aus den Fakten zu jedem Release und aus den neuen Einträgen.</translation>
    </message>
    <message>
        <source>The note %1 reads as if it were gone, but by the facts the target still has it.</source>
        <translation>Der Eintrag %1 klingt nach einer Entfernung, doch laut den Fakten ist es im Ziel noch vorhanden.</translation>
    </message>
    <message>
        <source>Will fail</source>
        <translation>Schlägt fehl</translation>
    </message>
    <message>
        <source>Stops silently</source>
        <translation>Fällt still aus</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Ändert sich</translation>
    </message>
    <message>
        <source>Deprecated before this upgrade</source>
        <translation>Schon vor diesem Upgrade veraltet</translation>
    </message>
    <message>
        <source>%1 (%2): %3 since %4.</source>
        <translation>%1 (%2): %3 seit %4.</translation>
    </message>
    <message>
        <source>%1 (%2): %3 in %4.</source>
        <translation>%1 (%2): %3 in %4.</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 in %2.</translation>
    </message>
    <message>
        <source>Remove the setting.</source>
        <translation>Entfernen Sie die Einstellung.</translation>
    </message>
    <message>
        <source>Remove the setting before the gate goes.</source>
        <translation>Entfernen Sie die Einstellung, bevor das Gate entfällt.</translation>
    </message>
    <message>
        <source>Your own value still holds.</source>
        <translation>Ihr eigener Wert gilt weiterhin.</translation>
    </message>
    <message>
        <source>Inferred from the note&apos;s wording</source>
        <translation>Aus dem Wortlaut des Eintrags geschlossen</translation>
    </message>
    <message>
        <source>Read from the note</source>
        <translation>Aus dem Eintrag gelesen</translation>
    </message>
    <message>
        <source>These are the notes that have this text.</source>
        <translation>Dies sind die Einträge, die diesen Text enthalten.</translation>
    </message>
    <message>
        <source>Flags of %1</source>
        <translation>Flags von %1</translation>
    </message>
    <message>
        <source>Feature gates</source>
        <translation>Feature-Gates</translation>
    </message>
    <message>
        <source>Feature gates of %1</source>
        <translation>Feature-Gates von %1</translation>
    </message>
    <message>
        <source>APIs</source>
        <translation>APIs</translation>
    </message>
    <message>
        <source>Configuration APIs</source>
        <translation>Konfigurations-APIs</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>not measured here; it changes in %1</source>
        <translation>hier nicht gemessen; ändert sich in %1</translation>
    </message>
    <message>
        <source>Target safe</source>
        <translation>Ziel sicher</translation>
    </message>
    <message>
        <source>Target affected</source>
        <translation>Ziel betroffen</translation>
    </message>
    <message>
        <source>the fix is %1 %2, and it has %3</source>
        <translation>die Korrektur ist %1 %2, und es enthält %3</translation>
    </message>
    <message>
        <source>Its labels change, which matters only if the file relies on them.</source>
        <translation>Die Labels ändern sich; das zählt nur, wenn die Datei sich auf sie verlässt.</translation>
    </message>
    <message>
        <source>This happens in one of the lines from %1 to %2, so it may come after the target.</source>
        <translation>Das geschieht in einer der Linien von %1 bis %2, also vielleicht erst nach dem Ziel.</translation>
    </message>
    <message>
        <source>The file does not show the value, and only one value is refused.</source>
        <translation>Die Datei zeigt den Wert nicht, und nur einer der Werte wird abgelehnt.</translation>
    </message>
    <message>
        <source>The gate is given to %1, which may have one of its own by this name.</source>
        <translation>Das Gate wird an %1 übergeben, das ein eigenes dieses Namens haben kann.</translation>
    </message>
    <message>
        <source>The note names the version without its group.</source>
        <translation>Der Eintrag nennt die Version ohne ihre Gruppe.</translation>
    </message>
    <message>
        <source>It goes on working if %1 is installed first.</source>
        <translation>Es funktioniert weiter, wenn %1 vorher installiert wird.</translation>
    </message>
    <message>
        <source>By the facts the program still knows this flag, but it may refuse it once it has started.</source>
        <translation>Laut den Fakten kennt das Programm dieses Flag noch, kann es aber nach dem Start ablehnen.</translation>
    </message>
    <message>
        <source>The facts in %1 are damaged and are not used.</source>
        <translation>Die Fakten in %1 sind beschädigt und werden nicht verwendet.</translation>
    </message>
    <message>
        <source>Some facts about %1 were not fetched. %2</source>
        <translation>Einige Fakten zu %1 wurden nicht abgerufen. %2</translation>
    </message>
    <message>
        <source>The repository at %1 has no %2.</source>
        <translation>Das Repository enthält bei %1 kein %2.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The facts do not cover the changes in %1. There, the answer rests on the notes alone.</source>
        <translation>Die Fakten decken die Änderungen in %1 nicht ab. Dort beruht die Antwort allein auf den Einträgen.</translation>
    </message>
    <message>
        <source>For %1, only the gates, metrics and APIs are known from facts. Flags and all else rest on the notes alone.</source>
        <translation>Für %1 sind nur Gates, Metriken und APIs aus Fakten bekannt. Flags und alles andere beruhen allein auf den Einträgen.</translation>
    </message>
    <message>
        <source>Relscope has no facts about %1. It has them for %2 to %3.</source>
        <translation>Relscope hat keine Fakten zu %1. Es hat sie für %2 bis %3.</translation>
    </message>
    <message>
        <source>Relscope has no facts about what the releases of %1 offer.</source>
        <translation>Relscope hat keine Fakten dazu, was die Releases von %1 bieten.</translation>
    </message>
    <message>
        <source>For %1, only the downloaded lists of gates, metrics and APIs are known, so all else is left out.</source>
        <translation>Für %1 sind nur die heruntergeladenen Listen der Gates, Metriken und APIs bekannt; alles andere fehlt daher.</translation>
    </message>
    <message>
        <source>The facts are those of the final release, and %1 may differ.</source>
        <translation>Die Fakten gelten für das endgültige Release, und %1 kann abweichen.</translation>
    </message>
    <message>
        <source>Both releases belong to %1. The facts describe a minor version, not its patches.</source>
        <translation>Beide Releases gehören zu %1. Die Fakten beschreiben eine Minor-Version, nicht ihre Patches.</translation>
    </message>
    <message>
        <source>The target is safe, but %1 may be affected: the advisory says nothing of it</source>
        <translation>Das Ziel ist sicher, aber %1 kann betroffen sein: Das Advisory sagt nichts dazu</translation>
    </message>
    <message>
        <source>The target is affected by %1, and the start may be too.</source>
        <translation>Das Ziel ist von %1 betroffen, die Ausgangsversion vielleicht auch.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln will fail.</source>
        <translation>
            <numerusform>%Ln schlägt fehl.</numerusform>
            <numerusform>%Ln schlagen fehl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other CVE(s) left out: both versions are safe.</source>
        <translation>
            <numerusform>%Ln weitere CVE ausgelassen: Beide Versionen sind sicher.</numerusform>
            <numerusform>%Ln weitere CVEs ausgelassen: Beide Versionen sind sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <comment>a note</comment>
        <translation>entgegen %1</translation>
    </message>
    <message>
        <source>%1, in no note</source>
        <translation>%1, in keinem Eintrag</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln addition(s) that no note mentions left out.</source>
        <translation>
            <numerusform>%Ln Neuerung, die kein Eintrag erwähnt, ist ausgelassen.</numerusform>
            <numerusform>%Ln Neuerungen, die kein Eintrag erwähnt, sind ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What each release really has</source>
        <translation>Was jedes Release wirklich hat</translation>
    </message>
    <message>
        <source>What the notes say</source>
        <translation>Was die Einträge sagen</translation>
    </message>
    <message>
        <source>Notes that have this text</source>
        <translation>Einträge mit diesem Text</translation>
    </message>
    <message>
        <source>What %1 and %2 offer</source>
        <translation>Was %1 und %2 bieten</translation>
    </message>
    <message>
        <source>Removed: %1 · Changed: %2 · Added: %3 · Unchanged: %4</source>
        <translation>Entfernt: %1 · Geändert: %2 · Hinzugefügt: %3 · Unverändert: %4</translation>
    </message>
    <message>
        <source>The note: “%1”</source>
        <translation>Der Eintrag: „%1“</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%1; no note names it</source>
        <translation>%1; kein Eintrag nennt es</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) in your files will or may fail.</source>
        <translation>
            <numerusform>%Ln Fund in Ihren Dateien schlägt sicher oder möglicherweise fehl.</numerusform>
            <numerusform>%Ln Funde in Ihren Dateien schlagen sicher oder möglicherweise fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out the files that match, written as in .gitignore. Repeatable.</source>
        <translation>Lässt passende Dateien aus, geschrieben wie in .gitignore. Wiederholbar.</translation>
    </message>
    <message>
        <source>Read a cluster with your kubectl. It only reads. FROM may then be “cluster”.</source>
        <translation>Liest einen Cluster mit Ihrem kubectl, ohne etwas zu ändern. FROM darf dann „cluster“ sein.</translation>
    </message>
    <message>
        <source>The kubectl context for --cluster. The default is the current one.</source>
        <translation>Der kubectl-Kontext für --cluster. Vorgabe ist der aktuelle.</translation>
    </message>
    <message>
        <source>List the findings by one of: %1. The first is the default.</source>
        <translation>Listet die Funde nach einem von: %1. Das erste ist die Vorgabe.</translation>
    </message>
    <message>
        <source>--fail-on %1 needs --affecting PATH or --cluster.</source>
        <translation>--fail-on %1 braucht --affecting PFAD oder --cluster.</translation>
    </message>
    <message>
        <source>--context needs --cluster.</source>
        <translation>--context braucht --cluster.</translation>
    </message>
    <message>
        <source>--context needs a name.</source>
        <translation>--context braucht einen Namen.</translation>
    </message>
    <message>
        <source>“inventory” needs a PATH or --cluster.</source>
        <translation>„inventory“ braucht einen Pfad oder --cluster.</translation>
    </message>
    <message>
        <source>FROM can only be “cluster” with --cluster, or with a snapshot in --affecting.</source>
        <translation>FROM kann nur mit --cluster oder mit einem Schnappschuss in --affecting „cluster“ sein.</translation>
    </message>
    <message>
        <source>List what you run. As JSON, it is a snapshot that --affecting reads.</source>
        <translation>Listet auf, was Sie betreiben. Als JSON ist es ein Schnappschuss, den --affecting liest.</translation>
    </message>
    <message>
        <source>FROM is “cluster”, but no server&apos;s version was read.</source>
        <translation>FROM ist „cluster“, aber es wurde keine Serverversion gelesen.</translation>
    </message>
    <message>
        <source>Reading the cluster “%1” with:</source>
        <translation>Der Cluster „%1“ wird gelesen mit:</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Helm release %1</source>
        <translation>Helm-Release %1</translation>
    </message>
    <message>
        <source>In no chart</source>
        <translation>In keinem Chart</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with Windows</source>
        <translation>
            <numerusform>%Ln mit Windows</numerusform>
            <numerusform>%Ln mit Windows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln Objekt</numerusform>
            <numerusform>%Ln Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Helm release(s)</source>
        <translation>
            <numerusform>%Ln Helm-Release</numerusform>
            <numerusform>%Ln Helm-Releases</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster “%1”, read %2: %3</source>
        <translation>Cluster „%1“, gelesen am %2: %3</translation>
    </message>
    <message>
        <source>not all could be read</source>
        <translation>nicht alles war lesbar</translation>
    </message>
    <message numerus="yes">
        <source>None of the %Ln name(s) that this upgrade changes is in what was read (%1).</source>
        <translation>
            <numerusform>Der %Ln Name, den dieses Upgrade ändert, kommt im Gelesenen nicht vor (%1).</numerusform>
            <numerusform>Keiner der %Ln Namen, die dieses Upgrade ändert, kommt im Gelesenen vor (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s) in what you run: %1 certain, %2 possible (%3).</source>
        <translation>
            <numerusform>%Ln Fund in dem, was Sie betreiben: %1 sicher, %2 möglich (%3).</numerusform>
            <numerusform>%Ln Funde in dem, was Sie betreiben: %1 sicher, %2 möglich (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Version skew</source>
        <translation>Versionsabstand</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln node(s)</source>
        <translation>
            <numerusform>%1 auf %Ln Knoten</numerusform>
            <numerusform>%1 auf %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is newer than the API server at %2, which is not supported.</source>
        <translation>%1 ist neuer als der API-Server bei %2, was nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>Upgrade %1 to %2 or later before the hop %3.</source>
        <translation>Aktualisieren Sie %1 vor dem Schritt %3 auf %2 oder neuer.</translation>
    </message>
    <message>
        <source>If you go to %1, upgrade again before: %2.</source>
        <translation>Wenn Sie auf %1 gehen, aktualisieren Sie erneut vor: %2.</translation>
    </message>
    <message>
        <source>ignored by .gitignore</source>
        <translation>von .gitignore ignoriert</translation>
    </message>
    <message>
        <source>other people&apos;s code</source>
        <translation>fremder Code</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>an older revision of a Helm release</source>
        <translation>eine ältere Revision eines Helm-Release</translation>
    </message>
    <message>
        <source>the values of Secrets</source>
        <translation>die Werte von Secrets</translation>
    </message>
    <message>
        <source>A template writes this only for some clusters. “helm template” may write it where an installation would not.</source>
        <translation>Eine Vorlage schreibt dies nur für manche Cluster. „helm template“ kann es schreiben, wo eine Installation es nicht täte.</translation>
    </message>
    <message>
        <source>These gates may be an add-on&apos;s own.</source>
        <translation>Diese Gates könnten die eigenen eines Add-ons sein.</translation>
    </message>
    <message>
        <source>The API server reports this value, which is not the default. It does not say which setting causes it.</source>
        <translation>Der API-Server meldet diesen Wert, der nicht die Vorgabe ist. Er sagt nicht, welche Einstellung ihn verursacht.</translation>
    </message>
    <message>
        <source>This object came from a server, which hands it out in any version. It only fails if this file is applied.</source>
        <translation>Dieses Objekt stammt von einem Server, der es in jeder Version ausgibt. Es schlägt nur fehl, wenn diese Datei angewendet wird.</translation>
    </message>
    <message>
        <source>The API server has had requests for this, but does not say from whom. Kubernetes&apos; own controllers ask for it too.</source>
        <translation>Der API-Server hat Anfragen dafür erhalten, sagt aber nicht, von wem. Auch die eigenen Controller von Kubernetes fragen danach.</translation>
    </message>
    <message>
        <source>this snapshot has format %1, and this Relscope reads up to %2</source>
        <translation>dieser Schnappschuss hat das Format %1, und dieses Relscope liest bis %2</translation>
    </message>
    <message>
        <source>this snapshot is damaged; make it again with “relscope inventory”</source>
        <translation>dieser Schnappschuss ist beschädigt; erstellen Sie ihn mit „relscope inventory“ neu</translation>
    </message>
    <message>
        <source>When the snapshot was made: %1</source>
        <translation>Beim Erstellen des Schnappschusses: %1</translation>
    </message>
    <message>
        <source>kubectl&apos;s configuration cannot be read: %1</source>
        <translation>Die Konfiguration von kubectl ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>kubectl has no contexts. They were looked for in %1.</source>
        <translation>kubectl hat keine Kontexte. Gesucht wurde in %1.</translation>
    </message>
    <message>
        <source>kubectl has no current context. Name one of these: %1.</source>
        <translation>kubectl hat keinen aktuellen Kontext. Nennen Sie einen von diesen: %1.</translation>
    </message>
    <message>
        <source>kubectl has no context “%1”. It has these: %2.</source>
        <translation>kubectl hat keinen Kontext „%1“. Es hat diese: %2.</translation>
    </message>
    <message>
        <source>The cluster “%1” was not read: %2.</source>
        <translation>Der Cluster „%1“ wurde nicht gelesen: %2.</translation>
    </message>
    <message>
        <source>Not read from the cluster: %1. The reason: %2.</source>
        <translation>Nicht aus dem Cluster gelesen: %1. Der Grund: %2.</translation>
    </message>
    <message>
        <source>Read only in the namespace %2, since you may not list the others: %1.</source>
        <translation>Nur im Namespace %2 gelesen, da Sie die anderen nicht auflisten dürfen: %1.</translation>
    </message>
    <message>
        <source>kubectl is not installed, or not on the PATH</source>
        <translation>kubectl ist nicht installiert oder nicht im PATH</translation>
    </message>
    <message>
        <source>the server refused your login, which may have expired; sign in again</source>
        <translation>der Server hat Ihre Anmeldung abgelehnt, die abgelaufen sein kann; melden Sie sich neu an</translation>
    </message>
    <message>
        <source>the login plugin of this context failed; sign in again</source>
        <translation>das Anmelde-Plugin dieses Kontexts ist fehlgeschlagen; melden Sie sich neu an</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted, or has expired</source>
        <translation>das Zertifikat des Servers ist nicht vertrauenswürdig oder abgelaufen</translation>
    </message>
    <message>
        <source>the server cannot be reached; check your network or VPN</source>
        <translation>der Server ist nicht erreichbar; prüfen Sie Ihr Netzwerk oder VPN</translation>
    </message>
    <message>
        <source>the server did not answer within %1 s; RELSCOPE_TIMEOUT sets the seconds</source>
        <translation>der Server hat nicht innerhalb von %1 s geantwortet; RELSCOPE_TIMEOUT legt die Sekunden fest</translation>
    </message>
    <message>
        <source>your role forbids it</source>
        <translation>Ihre Rolle verbietet es</translation>
    </message>
    <message>
        <source>the server does not have it</source>
        <translation>der Server hat es nicht</translation>
    </message>
    <message>
        <source>kubectl failed; run “%1” to see why</source>
        <translation>kubectl ist fehlgeschlagen; führen Sie „%1“ aus, um den Grund zu sehen</translation>
    </message>
    <message>
        <source>This review covers the cluster “%1”, which is only read when you ask for it.</source>
        <translation>Dieses Review umfasst den Cluster „%1“, der nur gelesen wird, wenn Sie es verlangen.</translation>
    </message>
    <message>
        <source>The cluster runs %1, but this comparison starts from %2.</source>
        <translation>Der Cluster läuft mit %1, aber dieser Vergleich beginnt bei %2.</translation>
    </message>
    <message>
        <source>These nodes do not tell their version, so their skew was not checked: %1</source>
        <translation>Diese Knoten nennen ihre Version nicht, daher wurde ihr Versionsabstand nicht geprüft: %1</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot pass: no files are named. Give --affecting PATH, --cluster, or a review that has files.</source>
        <translation>--fail-on %1 kann nicht bestehen: Es sind keine Dateien genannt. Geben Sie --affecting PFAD, --cluster oder ein Review mit Dateien an.</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>In what you run</source>
        <translation>In dem, was Sie betreiben</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Helm release</source>
        <translation>Helm-Release</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Chart</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>App version</source>
        <translation>App-Version</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendungen</translation>
    </message>
    <message>
        <source>What you run</source>
        <translation>Was Sie betreiben</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Helm releases</source>
        <translation>Helm-Releases</translation>
    </message>
    <message>
        <source>API versions in use</source>
        <translation>Verwendete API-Versionen</translation>
    </message>
    <message>
        <source>Commands that were run</source>
        <translation>Ausgeführte Befehle</translation>
    </message>
    <message>
        <source>A file, a folder, a packed chart, a snapshot, or - for standard input.</source>
        <translation>Eine Datei, ein Ordner, ein gepacktes Chart, ein Schnappschuss oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Set aside what does not concern your Kubernetes cluster: managed, kubeadm or self-run, then any of windows, alpha and developer, with commas.</source>
        <translation>Legt beiseite, was Ihren Kubernetes-Cluster nicht betrifft: managed, kubeadm oder self-run, danach beliebige von windows, alpha und developer, mit Kommas.</translation>
    </message>
    <message>
        <source>--profile takes one of %1, and then any of %2, with commas between them.</source>
        <translation>--profile nimmt eines von %1 und danach beliebige von %2, mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>%1, inferred from the wording</source>
        <translation>%1, aus dem Wortlaut geschlossen</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message>
        <source>only for those who run the control plane</source>
        <translation>nur für alle, die die Control Plane betreiben</translation>
    </message>
    <message>
        <source>only for users of kubeadm</source>
        <translation>nur für Nutzer von kubeadm</translation>
    </message>
    <message>
        <source>only for Windows nodes</source>
        <translation>nur für Windows-Knoten</translation>
    </message>
    <message>
        <source>only for those who set feature gates or use alpha features</source>
        <translation>nur für alle, die Feature-Gates setzen oder Alpha-Funktionen nutzen</translation>
    </message>
    <message>
        <source>only for those who write code against Kubernetes</source>
        <translation>nur für alle, die Code gegen Kubernetes schreiben</translation>
    </message>
    <message>
        <source>it only removes %1, which is not in what you run</source>
        <translation>er entfernt nur %1, was in dem, was Sie betreiben, nicht vorkommt</translation>
    </message>
    <message>
        <source>The set-up “%1” is for Kubernetes, so it sets nothing aside here.</source>
        <translation>Die Umgebung „%1“ gilt für Kubernetes und legt daher hier nichts beiseite.</translation>
    </message>
    <message>
        <source>“%1” is no set-up, so nothing is set aside. Write managed, kubeadm or self-run, and add any of windows, alpha and developer after commas.</source>
        <translation>„%1“ ist keine Umgebung, daher wird nichts beiseitegelegt. Schreiben Sie managed, kubeadm oder self-run und nach Kommas beliebige von windows, alpha und developer.</translation>
    </message>
    <message>
        <source>The set-up lacks “%1”, so notes that concern you may be set aside. %2</source>
        <translation>Der Umgebung fehlt „%1“, daher können Einträge beiseitegelegt sein, die Sie betreffen. %2</translation>
    </message>
    <message>
        <source>The version %1 is one of %2.</source>
        <translation>Die Version %1 ist eine von %2.</translation>
    </message>
    <message>
        <source>kubeadm is used in %1.</source>
        <translation>kubeadm wird in %1 verwendet.</translation>
    </message>
    <message>
        <source>%1 is configured in %2.</source>
        <translation>%1 wird in %2 konfiguriert.</translation>
    </message>
    <message>
        <source>The node %1 runs Windows.</source>
        <translation>Der Knoten %1 läuft mit Windows.</translation>
    </message>
    <message>
        <source>The feature gate %1 is set in %2.</source>
        <translation>Das Feature-Gate %1 wird in %2 gesetzt.</translation>
    </message>
    <message>
        <source>New default</source>
        <translation>Neue Vorgabe</translation>
    </message>
    <message>
        <source>Stricter validation</source>
        <translation>Strengere Prüfung</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennung</translation>
    </message>
    <message>
        <source>New minimum</source>
        <translation>Neues Minimum</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Other behaviour</source>
        <translation>Anderes Verhalten</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>Less likely to break something. They need no review.</source>
        <translation>Sie brechen eher nichts und brauchen kein Review.</translation>
    </message>
    <message>
        <source>managed</source>
        <translation>verwaltet</translation>
    </message>
    <message>
        <source>kubeadm</source>
        <translation>kubeadm</translation>
    </message>
    <message>
        <source>self-run</source>
        <translation>selbst betrieben</translation>
    </message>
    <message>
        <source>alpha features</source>
        <translation>Alpha-Funktionen</translation>
    </message>
    <message>
        <source>Go code</source>
        <translation>Go-Code</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitegelegt</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Beiseitegelegt: %1</translation>
    </message>
    <message>
        <source>You use %1</source>
        <translation>Sie verwenden %1</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Keep only these sections of the long report: %1.</source>
        <translation>Nur diese Abschnitte des langen Berichts behalten: %1.</translation>
    </message>
    <message>
        <source>--report is for Markdown, HTML, PDF and text.</source>
        <translation>--report ist für Markdown, HTML, PDF und Text.</translation>
    </message>
    <message>
        <source>--sections is for the long report.</source>
        <translation>--sections ist für den langen Bericht.</translation>
    </message>
    <message>
        <source>--fail-on todo needs --review FILE.</source>
        <translation>--fail-on todo braucht --review FILE.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Back up etcd</source>
        <translation>etcd sichern</translation>
    </message>
    <message>
        <source>Before the upgrade</source>
        <translation>Vor dem Upgrade</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Vor %1</translation>
    </message>
    <message>
        <source>After the upgrade</source>
        <translation>Nach dem Upgrade</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Was:</translation>
    </message>
    <message>
        <source>W&amp;hen:</source>
        <translation>Wa&amp;nn:</translation>
    </message>
    <message>
        <source>Ow&amp;ner:</source>
        <translation>&amp;Zuständig:</translation>
    </message>
    <message>
        <source>Title and Reviewer</source>
        <translation>Titel und Reviewer</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>C&amp;luster:</source>
        <translation>C&amp;luster:</translation>
    </message>
    <message>
        <source>&amp;Reviewer:</source>
        <translation>&amp;Reviewer:</translation>
    </message>
    <message>
        <source>In both, as a backport or with a higher version</source>
        <translation>In beiden, als Backport oder mit höherer Version</translation>
    </message>
    <message>
        <source>New in %1</source>
        <translation>Neu in %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Zuständig: %1</translation>
    </message>
    <message numerus="yes">
        <source>Fold the %Ln place(s)</source>
        <translation>
            <numerusform>Die %Ln Stelle einklappen</numerusform>
            <numerusform>Die %Ln Stellen einklappen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weitere</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark them one by one</source>
        <translation>Einzeln markieren</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>Reviewed by %1</source>
        <translation>Geprüft von %1</translation>
    </message>
    <message>
        <source>Give it a title, a cluster and a reviewer…</source>
        <translation>Titel, Cluster und Reviewer angeben…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Only the notes so far.</source>
        <translation>Bisher nur die Einträge.</translation>
    </message>
    <message>
        <source>Check the sample&apos;s files</source>
        <translation>Dateien des Beispiels prüfen</translation>
    </message>
    <message>
        <source>Check my files…</source>
        <translation>Meine Dateien prüfen…</translation>
    </message>
    <message>
        <source>Check a cluster…</source>
        <translation>Einen Cluster prüfen…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Some of its places have a comment or an owner.</source>
        <translation>Einige der Stellen haben einen Kommentar oder Zuständige.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Go to %1 instead</source>
        <translation>Stattdessen zu %1</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Only what matches “%1” is listed. The verdict is about the whole plan.</source>
        <translation>Aufgeführt ist nur, was zu „%1“ passt. Das Urteil gilt für den ganzen Plan.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Regressions that %1 fixes</source>
        <translation>Regressionen, die %1 behebt</translation>
    </message>
    <message>
        <source>Files that were not checked</source>
        <translation>Dateien, die nicht geprüft wurden</translation>
    </message>
    <message>
        <source>You use these, and they still work.</source>
        <translation>Sie nutzen diese, und sie funktionieren noch.</translation>
    </message>
    <message>
        <source>Not for your set-up: %1</source>
        <translation>Nicht für Ihre Umgebung: %1</translation>
    </message>
    <message>
        <source>Other items that you marked</source>
        <translation>Weitere Punkte, die Sie markiert haben</translation>
    </message>
    <message>
        <source>Note in %1</source>
        <translation>Eintrag in %1</translation>
    </message>
    <message>
        <source>Fixed in %1</source>
        <translation>Behoben in %1</translation>
    </message>
    <message>
        <source>This name appears in a note about a breaking change. Check that your file means the same thing.</source>
        <translation>Dieser Name steht in einem Eintrag über eine inkompatible Änderung. Prüfen Sie, ob Ihre Datei dasselbe meint.</translation>
    </message>
    <message numerus="yes">
        <source>It fixes %Ln regression(s) that %1 may have.</source>
        <translation>
            <numerusform>Es behebt %Ln Regression, die %1 haben kann.</numerusform>
            <numerusform>Es behebt %Ln Regressionen, die %1 haben kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already in %1</source>
        <translation>Schon in %1</translation>
    </message>
    <message>
        <source>Similar to %1, which you have</source>
        <translation>Ähnlich wie %1, das Sie haben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln zu prüfen</numerusform>
            <numerusform>%Ln zu prüfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln to do</source>
        <translation>
            <numerusform>%Ln zu erledigen</numerusform>
            <numerusform>%Ln zu erledigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reviewed</source>
        <translation>
            <numerusform>%Ln geprüft</numerusform>
            <numerusform>%Ln geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation>%L1 von %L2 geprüft</translation>
    </message>
    <message numerus="yes">
        <source>Not ready: %Ln thing(s) will fail.</source>
        <translation>
            <numerusform>Nicht bereit: %Ln Sache wird fehlschlagen.</numerusform>
            <numerusform>Nicht bereit: %Ln Dinge werden fehlschlagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not ready: %Ln item(s) to review.</source>
        <translation>
            <numerusform>Nicht bereit: %Ln Punkt zu prüfen.</numerusform>
            <numerusform>Nicht bereit: %Ln Punkte zu prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready: not all that you run was checked.</source>
        <translation>Nicht bereit: Nicht alles wurde geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed, with %Ln thing(s) to do.</source>
        <translation>
            <numerusform>Geprüft, %Ln Punkt zu erledigen.</numerusform>
            <numerusform>Geprüft, %Ln Punkte zu erledigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, but see the warnings.</source>
        <translation>Bereit, aber beachten Sie die Warnungen.</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>Bereit.</translation>
    </message>
    <message>
        <source>Ready, going by the notes alone.</source>
        <translation>Bereit, allein nach den Einträgen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) still to do.</source>
        <translation>
            <numerusform>%Ln Punkt ist noch zu erledigen.</numerusform>
            <numerusform>%Ln Punkte sind noch zu erledigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Reviewer</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>Ihre Aufgaben</translation>
    </message>
    <message>
        <source>Not listed above</source>
        <translation>Oben nicht aufgeführt</translation>
    </message>
    <message>
        <source>The release notes of %1</source>
        <translation>Die Release Notes von %1</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>nicht genannt</translation>
    </message>
    <message>
        <source>A better target</source>
        <translation>Ein besseres Ziel</translation>
    </message>
    <message>
        <source>Your files and your cluster</source>
        <translation>Ihre Dateien und Ihr Cluster</translation>
    </message>
    <message>
        <source>The running cluster</source>
        <translation>Der laufende Cluster</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>Ihre Dateien</translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more among the steps below.</source>
        <translation>
            <numerusform>…und %Ln weiterer in der Liste unten.</numerusform>
            <numerusform>…und %Ln weitere in der Liste unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>New since the review was last saved</source>
        <translation>Neu seit dem letzten Speichern des Reviews</translation>
    </message>
    <message>
        <source>Nothing here matches the filter.</source>
        <translation>Hier passt nichts zum Filter.</translation>
    </message>
    <message>
        <source>Relscope found nothing to review.</source>
        <translation>Relscope hat nichts zu prüfen gefunden.</translation>
    </message>
    <message>
        <source>All of its items were marked as not relevant.</source>
        <translation>Alle Punkte wurden als nicht relevant markiert.</translation>
    </message>
    <message>
        <source>Marked as not relevant</source>
        <translation>Als nicht relevant markiert</translation>
    </message>
    <message>
        <source>Set aside by the saved filter</source>
        <translation>Vom gespeicherten Filter beiseitegelegt</translation>
    </message>
    <message>
        <source>“May break” is Relscope&apos;s own reading of the notes, and can be wrong both ways.</source>
        <translation>„Evtl. inkompatibel“ ist Relscopes eigene Lesart der Einträge und kann in beide Richtungen falsch sein.</translation>
    </message>
    <message>
        <source>An appendix can list these, and the long report has every note.</source>
        <translation>Ein Anhang kann sie aufführen, und der lange Bericht enthält jeden Eintrag.</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>Anhang: %1</translation>
    </message>
    <message>
        <source>SARIF, of the findings</source>
        <translation>SARIF, mit den Funden</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>an item that nobody has reviewed</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>No files were checked.</source>
        <translation>Es wurden keine Dateien geprüft.</translation>
    </message>
    <message>
        <source>May fail</source>
        <translation>Kann fehlschlagen</translation>
    </message>
    <message>
        <source>Notes that were marked To do have changed or gone: %1. Their marks are at the end of the plan.</source>
        <translation>Einträge, die als zu erledigen markiert waren, wurden geändert oder entfernt: %1. Ihre Markierungen stehen am Ende des Plans.</translation>
    </message>
    <message>
        <source>No verdict: this is a downgrade.</source>
        <translation>Kein Urteil: Dies ist ein Downgrade.</translation>
    </message>
    <message>
        <source>No verdict: the saved filter hides the work.</source>
        <translation>Kein Urteil: Der gespeicherte Filter verbirgt die Arbeit.</translation>
    </message>
    <message>
        <source>Reviewed, but a to-do has lost its note.</source>
        <translation>Geprüft, aber zu einem offenen Punkt fehlt der Eintrag.</translation>
    </message>
    <message>
        <source>The repository that #123 and @name refer to: OWNER/NAME on GitHub, or its address.</source>
        <translation>Das Repository, auf das sich #123 und @name beziehen: OWNER/NAME auf GitHub oder seine Adresse.</translation>
    </message>
    <message>
        <source>Also read this file or folder of the source, which “files” passes over. Repeatable.</source>
        <translation>Auch diese Datei oder diesen Ordner der Quelle lesen, den „files“ übergeht. Wiederholbar.</translation>
    </message>
    <message>
        <source>Do not read this file or folder of the source. Repeatable.</source>
        <translation>Diese Datei oder diesen Ordner der Quelle nicht lesen. Wiederholbar.</translation>
    </message>
    <message>
        <source>List the files that were read, and those that were passed over.</source>
        <translation>Die gelesenen und die übergangenen Dateien auflisten.</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>as a section of the upgrade guide</source>
        <translation>als Abschnitt der Upgrade-Anleitung</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>Upgrade guide</source>
        <translation>Upgrade-Anleitung</translation>
    </message>
    <message>
        <source>this code fence is never closed, and would swallow the release “%1”; it is taken to end there</source>
        <translation>dieser Codeblock wird nie geschlossen und würde das Release „%1“ verschlucken; er gilt dort als beendet</translation>
    </message>
    <message>
        <source>the section “%1” stands twice in %2 with the same text; it counts once</source>
        <translation>der Abschnitt „%1“ steht zweimal mit demselben Text in %2; er zählt einmal</translation>
    </message>
    <message>
        <source>the title “%1” looks like a release, but does not fit among the others; it is read as a section</source>
        <translation>die Überschrift „%1“ sieht wie ein Release aus, passt aber nicht zu den anderen; sie wird als Abschnitt gelesen</translation>
    </message>
    <message>
        <source>the changelog stops at %1, but the repository has the tag %2</source>
        <translation>das Changelog endet bei %1, aber das Repository hat den Tag %2</translation>
    </message>
    <message>
        <source>the file is read as plain text, since %1</source>
        <translation>die Datei wird als reiner Text gelesen: %1</translation>
    </message>
    <message>
        <source>its YAML is broken at line %1</source>
        <translation>ihr YAML ist in Zeile %1 fehlerhaft</translation>
    </message>
    <message>
        <source>its YAML has an alias at line %1, and aliases are never expanded</source>
        <translation>ihr YAML hat in Zeile %1 einen Alias, und Aliase werden nie aufgelöst</translation>
    </message>
    <message>
        <source>its TOML is broken at line %1</source>
        <translation>ihr TOML ist in Zeile %1 fehlerhaft</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep, which is the limit</source>
        <translation>sie ist mehr als %1 Ebenen tief verschachtelt, was die Grenze ist</translation>
    </message>
    <message>
        <source>it does not have the shape of release notes</source>
        <translation>sie hat nicht die Form von Release Notes</translation>
    </message>
    <message>
        <source>you left it out</source>
        <translation>Sie haben sie ausgelassen</translation>
    </message>
    <message>
        <source>it names no release</source>
        <translation>sie nennt kein Release</translation>
    </message>
    <message>
        <source>it only points to other files</source>
        <translation>sie verweist nur auf andere Dateien</translation>
    </message>
    <message>
        <source>it is another edition of %1</source>
        <translation>sie ist eine andere Ausgabe von %1</translation>
    </message>
    <message>
        <source>it links to a file that is read already, or that is not there</source>
        <translation>sie verweist auf eine Datei, die schon gelesen wird oder fehlt</translation>
    </message>
    <message>
        <source>it is a submodule</source>
        <translation>sie ist ein Submodul</translation>
    </message>
    <message>
        <source>it belongs to the package %1</source>
        <translation>sie gehört zum Paket %1</translation>
    </message>
    <message>
        <source>%1 has no file or folder “%2”.</source>
        <translation>%1 hat keine Datei und keinen Ordner „%2“.</translation>
    </message>
    <message>
        <source>%1: every file is left out, so there is nothing to read.</source>
        <translation>%1: Alle Dateien sind ausgelassen, also gibt es nichts zu lesen.</translation>
    </message>
    <message>
        <source>The source is too large to search whole, so files of notes may be missing.</source>
        <translation>Die Quelle ist zu groß, um sie ganz zu durchsuchen; es können Dateien mit Einträgen fehlen.</translation>
    </message>
    <message>
        <source>The notes on the release branches were not read. %1</source>
        <translation>Die Einträge auf den Release-Branches wurden nicht gelesen. %1</translation>
    </message>
    <message>
        <source>git is missing, or could not read %1.</source>
        <translation>git fehlt oder konnte %1 nicht lesen.</translation>
    </message>
    <message>
        <source>%1 looks like an upgrade guide, but names no version, so it is in no plan. Read it yourself.</source>
        <translation>%1 sieht wie eine Upgrade-Anleitung aus, nennt aber keine Version und steht daher in keinem Plan. Lesen Sie sie selbst.</translation>
    </message>
    <message>
        <source>You left out %1, so its notes are not in this answer.</source>
        <translation>Sie haben %1 ausgelassen; diese Einträge fehlen in dieser Antwort.</translation>
    </message>
    <message>
        <source>not found (404). A private repository needs a token in %1.</source>
        <translation>nicht gefunden (404). Ein privates Repository braucht ein Token in %1.</translation>
    </message>
    <message>
        <source>the token was refused (401). Check %1.</source>
        <translation>das Token wurde abgelehnt (401). Prüfen Sie %1.</translation>
    </message>
    <message>
        <source>Set %1 to a token for a higher limit.</source>
        <translation>Setzen Sie %1 auf ein Token, um das Limit zu erhöhen.</translation>
    </message>
    <message>
        <source>The server lists only the newest %1 releases.</source>
        <translation>Der Server listet nur die neuesten %1 Releases.</translation>
    </message>
    <message>
        <source>the server refused the request (%1): %2</source>
        <translation>der Server hat die Anfrage abgelehnt (%1): %2</translation>
    </message>
    <message>
        <source>the certificate of the server was not accepted (%1). If your own authority signed it, name that in SSL_CERT_FILE.</source>
        <translation>das Zertifikat des Servers wurde nicht akzeptiert (%1). Hat Ihre eigene Zertifizierungsstelle es signiert, nennen Sie diese in SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>the proxy %1 did not connect (%2)</source>
        <translation>der Proxy %1 hat keine Verbindung hergestellt (%2)</translation>
    </message>
    <message>
        <source>the server is too busy (429). Try again later.</source>
        <translation>der Server ist überlastet (429). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 was asked because of GITHUB_API_URL or GH_HOST. For a public project, write %2.</source>
        <translation>%1 wurde wegen GITHUB_API_URL oder GH_HOST gefragt. Für ein öffentliches Projekt schreiben Sie %2.</translation>
    </message>
    <message>
        <source>The list of releases was not fetched. %1</source>
        <translation>Die Liste der Releases wurde nicht geladen. %1</translation>
    </message>
    <message>
        <source>“%1” names no repository. Write github:OWNER/REPO, gitlab:GROUP/PROJECT or gitea:OWNER/REPO.</source>
        <translation>„%1“ nennt kein Repository. Schreiben Sie github:OWNER/REPO, gitlab:GROUP/PROJECT oder gitea:OWNER/REPO.</translation>
    </message>
    <message>
        <source>For %1 the source has only an upgrade guide, and no release notes.</source>
        <translation>Für %1 hat die Quelle nur eine Upgrade-Anleitung und keine Release Notes.</translation>
    </message>
    <message>
        <source>The notes stop at %1, but the repository has the tag %2. Its notes may be kept elsewhere, such as on its releases page.</source>
        <translation>Die Einträge enden bei %1, aber das Repository hat den Tag %2. Seine Einträge stehen vielleicht anderswo, etwa auf der Release-Seite.</translation>
    </message>
    <message>
        <source>Nothing tells whether %1 came before the next minor version. It is counted as if it did, so some of these changes may not be in %2.</source>
        <translation>Nichts zeigt, ob %1 vor der nächsten Minor-Version erschien. Es wird so gezählt; manche dieser Änderungen fehlen also vielleicht in %2.</translation>
    </message>
    <message>
        <source>%1 lies on another release branch, and has a note that needs action which no later release repeats. Read it too.</source>
        <translation>%1 liegt auf einem anderen Release-Branch und hat einen Eintrag mit Handlungsbedarf, den kein späteres Release wiederholt. Lesen Sie ihn ebenfalls.</translation>
    </message>
    <message>
        <source>The notes name no flag, API or setting that changes, so there was nothing to look for in your files.</source>
        <translation>Die Einträge nennen kein Flag, keine API und keine Einstellung, die sich ändert; in Ihren Dateien gab es also nichts zu suchen.</translation>
    </message>
    <message>
        <source>you chose it</source>
        <translation>Sie haben es so gewählt</translation>
    </message>
    <message>
        <source>the first release of each line says that it follows the first of the line before</source>
        <translation>das erste Release jeder Linie sagt, dass es auf das erste der Linie davor folgt</translation>
    </message>
    <message>
        <source>each line repeats the fixes that the line before got in its patches</source>
        <translation>jede Linie wiederholt die Korrekturen aus den Patches der Linie davor</translation>
    </message>
    <message>
        <source>the dates tell which releases came first</source>
        <translation>die Daten zeigen, welche Releases zuerst erschienen</translation>
    </message>
    <message>
        <source>the numbers of the pull requests tell which releases came first</source>
        <translation>die Nummern der Pull Requests zeigen, welche Releases zuerst erschienen</translation>
    </message>
    <message>
        <source>the order in the file tells which releases came first</source>
        <translation>die Reihenfolge in der Datei zeigt, welche Releases zuerst erschienen</translation>
    </message>
    <message>
        <source>no older line has patches that could lie on a branch</source>
        <translation>keine ältere Linie hat Patches, die auf einem Branch liegen könnten</translation>
    </message>
    <message>
        <source>nothing but the version numbers tells which releases came first</source>
        <translation>nur die Versionsnummern zeigen, welche Releases zuerst erschienen</translation>
    </message>
    <message>
        <source>a note that may break something names it, but may not be about this use</source>
        <translation>ein Eintrag, der etwas brechen kann, nennt es, meint aber vielleicht nicht diese Verwendung</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>Übergangen: %1</translation>
    </message>
    <message>
        <source>Notes that the other files lack</source>
        <translation>Einträge, die den anderen Dateien fehlen</translation>
    </message>
    <message>
        <source>Release notes</source>
        <translation>Release Notes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of notes</source>
        <translation>
            <numerusform>%Ln Datei mit Einträgen</numerusform>
            <numerusform>%Ln Dateien mit Einträgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln upgrade guide(s)</source>
        <translation>
            <numerusform>%Ln Upgrade-Anleitung</numerusform>
            <numerusform>%Ln Upgrade-Anleitungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed over</source>
        <translation>
            <numerusform>%Ln übergangen</numerusform>
            <numerusform>%Ln übergangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Branching, since %1</source>
        <translation>Verzweigt, denn %1</translation>
    </message>
    <message>
        <source>Linear, since %1</source>
        <translation>Linear, denn %1</translation>
    </message>
    <message>
        <source>Named by a note</source>
        <translation>Von einem Eintrag genannt</translation>
    </message>
    <message>
        <source>it is unclear to which version the section “%1” leads, so it is in no plan</source>
        <translation>es ist unklar, zu welcher Version der Abschnitt „%1“ führt, daher steht er in keinem Plan</translation>
    </message>
    <message>
        <source>The root has no notes of its own, so the package %1 was read. The packages are: %2.</source>
        <translation>Das Wurzelverzeichnis hat keine eigenen Einträge, daher wurde das Paket %1 gelesen. Die Pakete sind: %2.</translation>
    </message>
    <message>
        <source>%1 starts a new major version, yet none of its notes reads as breaking. Its breaking changes may be written down elsewhere.</source>
        <translation>%1 beginnt eine neue Hauptversion, doch keiner ihrer Einträge liest sich wie ein Bruch. Ihre inkompatiblen Änderungen stehen vielleicht anderswo.</translation>
    </message>
    <message>
        <source>decision for the plan, appendix for the plan and all that it leaves out, or long for every note. The default is decision, but long for the text of “compare”.</source>
        <translation>decision für den Plan, appendix für den Plan samt allem, was er auslässt, oder long für jeden Eintrag. Die Vorgabe ist decision, für den Text von „compare“ aber long.</translation>
    </message>
    <message>
        <source>The version to start from, in a plan or in the window.</source>
        <translation>Die Ausgangsversion, in einem Plan oder im Fenster.</translation>
    </message>
    <message>
        <source>The version to go to, in a plan or in the window. The default is the latest.</source>
        <translation>Die Zielversion, in einem Plan oder im Fenster. Die Vorgabe ist die neueste.</translation>
    </message>
    <message>
        <source>Read the notes of “kubernetes” or of an add-on from PATH. Repeatable.</source>
        <translation>Die Einträge von „kubernetes“ oder eines Add-ons aus PATH lesen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Add a project to the plan, or correct an add-on&apos;s versions. For an add-on, either may be empty. Repeatable.</source>
        <translation>Ein Projekt in den Plan aufnehmen oder die Versionen eines Add-ons berichtigen. Bei einem Add-on darf jede der beiden leer sein. Wiederholbar.</translation>
    </message>
    <message>
        <source>Leave out an add-on that was recognised wrongly. Repeatable.</source>
        <translation>Ein falsch erkanntes Add-on auslassen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Save the plan as a review. One that is already there keeps its marks.</source>
        <translation>Den Plan als Review speichern. Ein schon vorhandenes behält seine Markierungen.</translation>
    </message>
    <message>
        <source>SARIF holds findings, so it needs “compare” or “plan” with --affecting PATH or --cluster.</source>
        <translation>SARIF enthält Funde und braucht daher „compare“ oder „plan“ mit --affecting PATH oder --cluster.</translation>
    </message>
    <message>
        <source>--source takes NAME=PATH, such as cert-manager=notes/cert-manager.</source>
        <translation>--source erwartet NAME=PATH, etwa cert-manager=notes/cert-manager.</translation>
    </message>
    <message>
        <source>--project takes SOURCE=FROM..TO, such as cert-manager=1.15.3..1.18.</source>
        <translation>--project erwartet SOURCE=FROM..TO, etwa cert-manager=1.15.3..1.18.</translation>
    </message>
    <message>
        <source>“plan” needs a REVIEW, --cluster, --from VERSION or --project SOURCE=FROM..TO.</source>
        <translation>„plan“ braucht ein REVIEW, --cluster, --from VERSION oder --project SOURCE=FROM..TO.</translation>
    </message>
    <message>
        <source>--fail-on todo needs a REVIEW.</source>
        <translation>--fail-on todo braucht ein REVIEW.</translation>
    </message>
    <message>
        <source>Plan the upgrade of Kubernetes with its add-ons, or of several projects, in order.</source>
        <translation>Das Upgrade von Kubernetes samt Add-ons oder von mehreren Projekten der Reihe nach planen.</translation>
    </message>
    <message>
        <source>List the add-ons of the catalogue. Each name is a SOURCE.</source>
        <translation>Die Add-ons des Katalogs auflisten. Jeder Name ist eine SOURCE.</translation>
    </message>
    <message>
        <source>“%1” is no remote source. Name “kubernetes”, an add-on, github:OWNER/REPO, gitlab:GROUP/PROJECT, gitea:OWNER/REPO or an http(s) address.</source>
        <translation>„%1“ ist keine entfernte Quelle. Nennen Sie „kubernetes“, ein Add-on, github:OWNER/REPO, gitlab:GROUP/PROJECT, gitea:OWNER/REPO oder eine http(s)-Adresse.</translation>
    </message>
    <message>
        <source>A saved review, or the SOURCE of the first project. The default is “kubernetes”.</source>
        <translation>Ein gespeichertes Review oder die SOURCE des ersten Projekts. Die Vorgabe ist „kubernetes“.</translation>
    </message>
    <message>
        <source>A file, a folder, - for standard input, an http(s) address, github:OWNER/REPO, gitlab:GROUP/PROJECT, gitea:OWNER/REPO, “kubernetes”, the name of an add-on, or “sample”.</source>
        <translation>Eine Datei, ein Ordner, - für die Standardeingabe, eine http(s)-Adresse, github:OWNER/REPO, gitlab:GROUP/PROJECT, gitea:OWNER/REPO, „kubernetes“, der Name eines Add-ons oder „sample“.</translation>
    </message>
    <message>
        <source>%1 is no add-on of the first project, so --project needs both of its versions.</source>
        <translation>%1 ist kein Add-on des ersten Projekts, daher braucht --project beide Versionen.</translation>
    </message>
    <message>
        <source>%1 is the first project, whose versions are --from and --to.</source>
        <translation>%1 ist das erste Projekt, dessen Versionen --from und --to angeben.</translation>
    </message>
    <message>
        <source>Nothing tells which version you run. Name it with --from.</source>
        <translation>Nichts verrät, welche Version Sie betreiben. Nennen Sie sie mit --from.</translation>
    </message>
    <message>
        <source>Whether the target supports %1 is unknown, which --fail-on does not count.</source>
        <translation>Ob das Ziel %1 unterstützt, ist unbekannt, was --fail-on nicht zählt.</translation>
    </message>
    <message>
        <source>An add-on&apos;s name, OWNER/REPO, an address or a path</source>
        <translation>Name eines Add-ons, OWNER/REPO, Adresse oder Pfad</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>There is no such add-on, file or folder.</source>
        <translation>Es gibt kein Add-on, keine Datei und keinen Ordner dieses Namens.</translation>
    </message>
    <message>
        <source>That is the first project already.</source>
        <translation>Das ist bereits das erste Projekt.</translation>
    </message>
    <message>
        <source>Name the version that you run, and the one that you want.</source>
        <translation>Nennen Sie die Version, die Sie betreiben, und die, die Sie wollen.</translation>
    </message>
    <message>
        <source>“%1” is no version, such as 1.15.3 or 1.15.</source>
        <translation>„%1“ ist keine Version wie 1.15.3 oder 1.15.</translation>
    </message>
    <message>
        <source>%1, as it was recognised</source>
        <translation>%1, wie erkannt</translation>
    </message>
    <message>
        <source>%1, as Relscope proposes</source>
        <translation>%1, wie Relscope vorschlägt</translation>
    </message>
    <message>
        <source>Add Project</source>
        <translation>Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Change Versions</source>
        <translation>Versionen ändern</translation>
    </message>
    <message>
        <source>&amp;Project:</source>
        <translation>&amp;Projekt:</translation>
    </message>
    <message>
        <source>&amp;Notes:</source>
        <translation>&amp;Einträge:</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Nach:</translation>
    </message>
    <message>
        <source>Leave a version empty, and Relscope recognises or proposes it.</source>
        <translation>Lassen Sie eine Version leer, dann erkennt Relscope sie oder schlägt sie vor.</translation>
    </message>
    <message>
        <source>Change versions…</source>
        <translation>Versionen ändern…</translation>
    </message>
    <message>
        <source>Name its version…</source>
        <translation>Version nennen…</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Download them</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Add it again…</source>
        <translation>Wieder hinzufügen…</translation>
    </message>
    <message>
        <source>Add-ons that can stay</source>
        <translation>Add-ons, die bleiben können</translation>
    </message>
    <message>
        <source>Not all notes were read.</source>
        <translation>Nicht alle Einträge wurden gelesen.</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translation>Ganzer Stack</translation>
    </message>
    <message>
        <source>Version %1 is not tested on %2.</source>
        <translation>Version %1 ist auf %2 nicht getestet.</translation>
    </message>
    <message>
        <source>Version %1 does not support %2.</source>
        <translation>Version %1 unterstützt %2 nicht.</translation>
    </message>
    <message>
        <source>Supported versions as of %1</source>
        <translation>Unterstützte Versionen, Stand %1</translation>
    </message>
    <message>
        <source>Nothing shows its version. Name it, so that it can be planned.</source>
        <translation>Nichts zeigt seine Version. Nennen Sie sie, damit es geplant werden kann.</translation>
    </message>
    <message>
        <source>With your target %1, it is not supported on %2.</source>
        <translation>Mit Ihrem Ziel %1 wird es auf %2 nicht unterstützt.</translation>
    </message>
    <message>
        <source>No version from %1 on supports %2.</source>
        <translation>Keine Version ab %1 unterstützt %2.</translation>
    </message>
    <message>
        <source>Whether it supports %1 is unknown, so ask its project before you upgrade.</source>
        <translation>Ob es %1 unterstützt, ist unbekannt. Fragen Sie daher vor dem Upgrade beim Projekt nach.</translation>
    </message>
    <message>
        <source>The project ended on %1 and gets no more fixes, so plan to replace it.</source>
        <translation>Das Projekt endete am %1 und erhält keine Korrekturen mehr. Planen Sie daher seinen Ersatz.</translation>
    </message>
    <message>
        <source>You named this version.</source>
        <translation>Sie haben diese Version genannt.</translation>
    </message>
    <message>
        <source>The review remembers this version. It was not seen this time.</source>
        <translation>Das Review hat sich diese Version gemerkt. Diesmal wurde sie nicht gesehen.</translation>
    </message>
    <message>
        <source>This version is an estimate. Change it if you know better.</source>
        <translation>Diese Version ist geschätzt. Ändern Sie sie, wenn Sie es besser wissen.</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>Must move</source>
        <translation>Upgrade nötig</translation>
    </message>
    <message>
        <source>No version</source>
        <translation>Keine Version</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Should move</source>
        <translation>Upgrade ratsam</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>End of life</source>
        <translation>Support-Ende</translation>
    </message>
    <message>
        <source>Can stay</source>
        <translation>Kann bleiben</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Chart %1</source>
        <translation>Chart %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Label %1</translation>
    </message>
    <message>
        <source>Setting %1</source>
        <translation>Einstellung %1</translation>
    </message>
    <message>
        <source>Runtime %1</source>
        <translation>Laufzeitumgebung %1</translation>
    </message>
    <message>
        <source>Nodes to %1</source>
        <translation>Knoten auf %1</translation>
    </message>
    <message>
        <source>Control plane to %1</source>
        <translation>Control Plane auf %1</translation>
    </message>
    <message>
        <source>Before the control plane goes to %1</source>
        <translation>Bevor die Control Plane auf %1 geht</translation>
    </message>
    <message>
        <source>With the control plane, on %1</source>
        <translation>Mit der Control Plane, auf %1</translation>
    </message>
    <message>
        <source>With the nodes, on %1</source>
        <translation>Mit den Knoten, auf %1</translation>
    </message>
    <message>
        <source>After the nodes are on %1</source>
        <translation>Nachdem die Knoten auf %1 sind</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 reached its end of life on %2.</source>
        <translation>%1 hat am %2 sein Support-Ende erreicht.</translation>
    </message>
    <message>
        <source>Move %1 to the newest patch of %2.</source>
        <translation>Bringen Sie %1 auf den neuesten Patch von %2.</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>Bringen Sie %1 auf %2.</translation>
    </message>
    <message>
        <source>kubeadm installs this version with %1, and upgrades it for you. Elsewhere, follow your provider.</source>
        <translation>kubeadm installiert diese Version mit %1 und übernimmt das Upgrade. Folgen Sie sonst Ihrem Anbieter.</translation>
    </message>
    <message>
        <source>Whether %1 supports %2 is unknown.</source>
        <translation>Ob %1 %2 unterstützt, ist unbekannt.</translation>
    </message>
    <message>
        <source>It should keep up with the nodes.</source>
        <translation>Es sollte mit den Knoten Schritt halten.</translation>
    </message>
    <message>
        <source>No order keeps it supported on %1 throughout, so do this step and its neighbour in one go.</source>
        <translation>Keine Reihenfolge hält es auf %1 durchgehend unterstützt. Führen Sie daher diesen Schritt und seinen Nachbarn in einem Zug aus.</translation>
    </message>
    <message>
        <source>The project allows only one minor version at a time.</source>
        <translation>Das Projekt erlaubt nur eine Minor-Version auf einmal.</translation>
    </message>
    <message>
        <source>Not all of its notes were read, so it may break more than is listed.</source>
        <translation>Nicht alle seine Einträge wurden gelesen, daher kann mehr brechen als aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln add-on(s) would be unsupported: %1.</source>
        <translation>
            <numerusform>%Ln Add-on wäre nicht unterstützt: %1.</numerusform>
            <numerusform>%Ln Add-ons wären nicht unterstützt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was seen, and you left it out of the plan.</source>
        <translation>%1 wurde gesehen, und Sie haben es aus dem Plan genommen.</translation>
    </message>
    <message>
        <source>Upgrade or replace the nodes. What changes on them is listed with the control plane.</source>
        <translation>Aktualisieren oder ersetzen Sie die Knoten. Was sich auf ihnen ändert, steht bei der Control Plane.</translation>
    </message>
    <message>
        <source>Add-ons</source>
        <translation>Add-ons</translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>Nicht erkannt</translation>
    </message>
    <message>
        <source>These images and charts are not in the catalogue, so nothing was checked about them.</source>
        <translation>Diese Images und Charts stehen nicht im Katalog, daher wurde zu ihnen nichts geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>The review has %n more project(s), which “relscope plan” shows.</source>
        <translation>
            <numerusform>Das Review hat %n weiteres Projekt, das „relscope plan“ zeigt.</numerusform>
            <numerusform>Das Review hat %n weitere Projekte, die „relscope plan“ zeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>--fail-on %1 cannot be judged, since no version of a node or an add-on was read.</source>
        <translation>--fail-on %1 lässt sich nicht beurteilen, da keine Version eines Knotens oder Add-ons gelesen wurde.</translation>
    </message>
    <message>
        <source>its name may have only lower-case letters, digits and dashes.</source>
        <translation>sein Name darf nur Kleinbuchstaben, Ziffern und Bindestriche enthalten.</translation>
    </message>
    <message>
        <source>“%1” is missing, out of order or not of the right form.</source>
        <translation>„%1“ fehlt, steht in falscher Reihenfolge oder hat nicht die richtige Form.</translation>
    </message>
    <message>
        <source>“%1” is no field of an entry.</source>
        <translation>„%1“ ist kein Feld eines Katalogeintrags.</translation>
    </message>
    <message>
        <source>The catalogue has no add-on “%1”. “relscope addons” lists them.</source>
        <translation>Der Katalog hat kein Add-on „%1“. „relscope addons“ listet sie auf.</translation>
    </message>
    <message>
        <source>The catalogue does not say where the notes of %1 are.</source>
        <translation>Der Katalog sagt nicht, wo die Einträge von %1 sind.</translation>
    </message>
    <message>
        <source>%1 is part of %2, and its notes are there.</source>
        <translation>%1 ist Teil von %2, und seine Einträge stehen dort.</translation>
    </message>
    <message>
        <source>%1 is no longer in %2, where the catalogue expects notes.</source>
        <translation>%1 ist nicht mehr in %2, wo der Katalog Einträge erwartet.</translation>
    </message>
    <message>
        <source>None of the notes of %1 are where the catalogue expects them.</source>
        <translation>Keine Einträge von %1 sind dort, wo der Katalog sie erwartet.</translation>
    </message>
    <message>
        <source>“%1” is no version of %2, so it is not used.</source>
        <translation>„%1“ ist keine Version von %2 und wird daher nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 was seen in several versions. The plan starts from %2, and not from %3.</source>
        <translation>%1 wurde in mehreren Versionen gesehen. Der Plan geht von %2 aus und nicht von %3.</translation>
    </message>
    <message>
        <source>The notes of %1 are not downloaded, so the plan does not say what breaks in them.</source>
        <translation>Die Einträge von %1 sind nicht heruntergeladen, daher sagt der Plan nicht, was darin bricht.</translation>
    </message>
    <message>
        <source>The notes of %1 are being read.</source>
        <translation>Die Einträge von %1 werden gelesen.</translation>
    </message>
    <message>
        <source>The plan does not say all that breaks in %1: %2</source>
        <translation>Der Plan nennt nicht alles, was in %1 bricht: %2</translation>
    </message>
    <message>
        <source>--fail-on %1 cannot be judged without the notes of %2.</source>
        <translation>--fail-on %1 lässt sich ohne die Einträge von %2 nicht beurteilen.</translation>
    </message>
    <message>
        <source>%1 is there already, and is no review of this project. Name another file.</source>
        <translation>%1 gibt es schon, und es ist kein Review dieses Projekts. Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>The catalogue entry %1 is not used: %2</source>
        <translation>Der Katalogeintrag %1 wird nicht verwendet: %2</translation>
    </message>
    <message numerus="yes">
        <source>Not ready: %Ln add-on(s) would be unsupported.</source>
        <translation>
            <numerusform>Nicht bereit: %Ln Add-on wäre nicht unterstützt.</numerusform>
            <numerusform>Nicht bereit: %Ln Add-ons wären nicht unterstützt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln add-on(s) would be unsupported.</source>
        <translation>
            <numerusform>%Ln Add-on wäre nicht unterstützt.</numerusform>
            <numerusform>%Ln Add-ons wären nicht unterstützt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not ready: not all notes were read.</source>
        <translation>Nicht bereit: Nicht alle Einträge wurden gelesen.</translation>
    </message>
    <message>
        <source>After the control plane</source>
        <translation>Nach der Control Plane</translation>
    </message>
    <message>
        <source>From %1. Settle these first.</source>
        <translation>Von %1. Klären Sie zuerst diese Punkte.</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>The catalogue of add-ons</source>
        <translation>Der Katalog der Add-ons</translation>
    </message>
    <message>
        <source>Your own entries</source>
        <translation>Ihre eigenen Katalogeinträge</translation>
    </message>
    <message>
        <source>Known up to</source>
        <translation>Bekannt bis</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was es tut</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln more project(s)</source>
        <translation>
            <numerusform>%1, mit %Ln weiteren Projekt</numerusform>
            <numerusform>%1, mit %Ln weiteren Projekten</numerusform>
        </translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>How the add-ons were judged</source>
        <translation>Wie die Add-ons beurteilt wurden</translation>
    </message>
    <message>
        <source>Add-ons to decide on</source>
        <translation>Add-ons, über die zu entscheiden ist</translation>
    </message>
    <message>
        <source>Add-on</source>
        <translation>Add-on</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>As installed, on %1</source>
        <translation>Wie installiert, auf %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Seen as</source>
        <translation>Gesehen als</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>This report has only the notes of %1. The plan of the whole stack, which `relscope plan` writes, also says what breaks in each add-on.</source>
        <translation>Dieser Bericht hat nur die Einträge von %1. Der Plan des ganzen Stacks, den `relscope plan` schreibt, sagt auch, was in jedem Add-on bricht.</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Diese Version behalten</translation>
    </message>
    <message>
        <source>Unreleased</source>
        <translation>Unveröffentlicht</translation>
    </message>
    <message>
        <source>“plan” takes its versions as --from VERSION and --to VERSION.</source>
        <translation>„plan“ erwartet seine Versionen als --from VERSION und --to VERSION.</translation>
    </message>
    <message>
        <source>Yanked</source>
        <translation>Zurückgezogen</translation>
    </message>
</context>
<context>
    <name>relscope::BrowsePage</name>
    <message>
        <source>Pre-releases</source>
        <translation>Pre-Releases</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Releases</translation>
    </message>
    <message>
        <source>%1 has no notes.</source>
        <translation>%1 hat keine Einträge.</translation>
    </message>
    <message>
        <source>What looks wrong in the source. Select a release to go back to its notes.</source>
        <translation>Was in der Quelle fehlerhaft aussieht. Wählen Sie ein Release aus, um zu seinen Einträgen zurückzukehren.</translation>
    </message>
    <message>
        <source>Nothing looks wrong.</source>
        <translation>Nichts sieht fehlerhaft aus.</translation>
    </message>
    <message>
        <source>Compare %1 → %2</source>
        <translation>%1 → %2 vergleichen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>relscope::CardDelegate</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>relscope::CatalogueBox</name>
    <message>
        <source>Add-ons</source>
        <translation>Add-ons</translation>
    </message>
    <message>
        <source>Search the add-ons</source>
        <translation>Add-ons durchsuchen</translation>
    </message>
    <message>
        <source>No add-on matches.</source>
        <translation>Kein Add-on passt.</translation>
    </message>
</context>
<context>
    <name>relscope::ChangesTab</name>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>The saved filter sets all of these aside.</source>
        <translation>Der gespeicherte Filter blendet alle diese Einträge aus.</translation>
    </message>
</context>
<context>
    <name>relscope::ClusterDialog</name>
    <message>
        <source>Read a Cluster</source>
        <translation>Cluster lesen</translation>
    </message>
    <message>
        <source>Relscope runs these commands with your kubectl. They only read. It keeps names and versions, never the value of a Secret, and nothing leaves this machine.</source>
        <translation>Relscope führt diese Befehle mit Ihrem kubectl aus. Sie lesen nur. Es behält Namen und Versionen, nie den Wert eines Secrets, und nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>The commands that will be run</source>
        <translation>Die Befehle, die ausgeführt werden</translation>
    </message>
    <message>
        <source>Reading the cluster</source>
        <translation>Der Cluster wird gelesen</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>&amp;Lesen</translation>
    </message>
    <message>
        <source>C&amp;ontext:</source>
        <translation>&amp;Kontext:</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>relscope::ComparePage</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Swap the versions</source>
        <translation>Versionen tauschen</translation>
    </message>
    <message>
        <source>A release, a line such as 1.30, “latest”, a vendor&apos;s version, or the output of “kubectl version”</source>
        <translation>Ein Release, eine Linie wie 1.30, „latest“, die Version eines Anbieters oder die Ausgabe von „kubectl version“</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Nach</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Auswirkungen</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation>Ansichten des Vergleichs</translation>
    </message>
    <message>
        <source>The net change between the two versions.</source>
        <translation>Die Nettoänderung zwischen den beiden Versionen.</translation>
    </message>
    <message>
        <source>The changelog lists no difference in dependencies.</source>
        <translation>Das Changelog führt keinen Unterschied bei den Abhängigkeiten auf.</translation>
    </message>
    <message>
        <source>The new notes name none.</source>
        <translation>Die neuen Einträge nennen keine.</translation>
    </message>
    <message>
        <source>Cluster…</source>
        <translation>Cluster…</translation>
    </message>
    <message>
        <source>Start from what a cluster runs, and check it</source>
        <translation>Von dem ausgehen, was ein Cluster betreibt, und es prüfen</translation>
    </message>
    <message>
        <source>Set aside the notes that cannot concern your cluster</source>
        <translation>Einträge beiseitelegen, die Ihren Cluster nicht betreffen können</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>Umgebung: %1</translation>
    </message>
    <message>
        <source>Set-up: %1?</source>
        <translation>Umgebung: %1?</translation>
    </message>
    <message>
        <source>Set-up…</source>
        <translation>Umgebung…</translation>
    </message>
    <message>
        <source>Fro&amp;m</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
</context>
<context>
    <name>relscope::DetailPane</name>
    <message>
        <source>Note or source</source>
        <translation>Eintrag oder Quelle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Details of the current row</source>
        <translation>Details der aktuellen Zeile</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Select a row to see where the changelog says it.</source>
        <translation>Wählen Sie eine Zeile aus, um die Stelle im Changelog zu sehen.</translation>
    </message>
</context>
<context>
    <name>relscope::DiffModel</name>
    <message numerus="yes">
        <source>Show %Ln equal note(s)</source>
        <translation>
            <numerusform>%Ln gleichen Eintrag anzeigen</numerusform>
            <numerusform>%Ln gleiche Einträge anzeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln equal line(s)</source>
        <translation>
            <numerusform>%Ln gleiche Zeile anzeigen</numerusform>
            <numerusform>%Ln gleiche Zeilen anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Equal: %1</source>
        <translation>Gleich: %1</translation>
    </message>
    <message>
        <source>Reworded: %1</source>
        <translation>Umformuliert: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln unchanged name(s)</source>
        <translation>
            <numerusform>%Ln unveränderten Namen zeigen</numerusform>
            <numerusform>%Ln unveränderte Namen zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
</context>
<context>
    <name>relscope::DiffTab</name>
    <message>
        <source>Fold equal rows</source>
        <translation>Gleiches einklappen</translation>
    </message>
    <message>
        <source>Download tables</source>
        <translation>Download-Tabellen</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Next difference (F7)</source>
        <translation>Nächster Unterschied (F7)</translation>
    </message>
    <message>
        <source>Previous difference (Shift+F7)</source>
        <translation>Vorheriger Unterschied (Umschalt+F7)</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Neither release has notes.</source>
        <translation>Keines der beiden Releases hat Einträge.</translation>
    </message>
    <message>
        <source>No note of either release matches “%1”.</source>
        <translation>Kein Eintrag der beiden Releases passt zu „%1“.</translation>
    </message>
    <message>
        <source>− %1 only in %2</source>
        <translation>− %1 nur in %2</translation>
    </message>
    <message>
        <source>+ %1 only in %2</source>
        <translation>+ %1 nur in %2</translation>
    </message>
    <message>
        <source>~ %1 reworded</source>
        <translation>~ %1 umformuliert</translation>
    </message>
    <message>
        <source>%1 equal</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>No further difference.</source>
        <translation>Kein weiterer Unterschied.</translation>
    </message>
    <message>
        <source>No earlier difference.</source>
        <translation>Kein vorheriger Unterschied.</translation>
    </message>
    <message>
        <source>Neither release offers anything that matches “%1”.</source>
        <translation>Keines der Releases bietet etwas, das zu „%1“ passt.</translation>
    </message>
    <message>
        <source>~ %1 changed</source>
        <translation>~ %1 geändert</translation>
    </message>
    <message>
        <source>All notes since the two parted</source>
        <translation>Alle Einträge, seit sich beide trennten</translation>
    </message>
    <message>
        <source>The two releases&apos; own notes</source>
        <translation>Die eigenen Einträge der beiden Releases</translation>
    </message>
    <message>
        <source>The two releases&apos; text, side by side</source>
        <translation>Der Text der beiden Releases, nebeneinander</translation>
    </message>
    <message>
        <source>The two releases&apos; text, unified</source>
        <translation>Der Text der beiden Releases, vereint</translation>
    </message>
    <message>
        <source>Their flags, gates, APIs and metrics</source>
        <translation>Ihre Flags, Gates, APIs und Metriken</translation>
    </message>
    <message>
        <source>The two have the same notes.</source>
        <translation>Beide haben dieselben Einträge.</translation>
    </message>
    <message>
        <source>− %1 not found in %2</source>
        <translation>− %1 nicht in %2 gefunden</translation>
    </message>
</context>
<context>
    <name>relscope::DiffView</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Overview of the differences</source>
        <translation>Übersicht der Unterschiede</translation>
    </message>
    <message>
        <source>Removed on the left, added on the right, reworded across. Click to go there.</source>
        <translation>Links Entferntes, rechts Hinzugefügtes, über die ganze Breite Umformuliertes. Ein Klick springt zur Stelle.</translation>
    </message>
</context>
<context>
    <name>relscope::ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Sa&amp;ve…</source>
        <translation>Sp&amp;eichern…</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>The plan, to decide by</source>
        <translation>Der Plan, zum Entscheiden</translation>
    </message>
    <message>
        <source>The plan, with an appendix</source>
        <translation>Der Plan, mit Anhang</translation>
    </message>
    <message>
        <source>Long, with every note</source>
        <translation>Lang, mit jedem Eintrag</translation>
    </message>
</context>
<context>
    <name>relscope::Exporter</name>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>An export is still being written.</source>
        <translation>Ein Export wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>The printer did not take the report.</source>
        <translation>Der Drucker hat den Bericht nicht angenommen.</translation>
    </message>
</context>
<context>
    <name>relscope::FacetButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Weitere</translation>
    </message>
</context>
<context>
    <name>relscope::FindingActions</name>
    <message>
        <source>No editor was found. Name yours in the preferences.</source>
        <translation>Es wurde kein Editor gefunden. Geben Sie Ihren in den Einstellungen an.</translation>
    </message>
    <message>
        <source>The editor “%1” could not be started. Name another in the preferences.</source>
        <translation>Der Editor „%1“ ließ sich nicht starten. Geben Sie in den Einstellungen einen anderen an.</translation>
    </message>
    <message>
        <source>Copy File and Line</source>
        <translation>Datei und Zeile kopieren</translation>
    </message>
    <message>
        <source>&amp;Trace %1</source>
        <translation>%1 &amp;verfolgen</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im Ed&amp;itor öffnen</translation>
    </message>
    <message>
        <source>E&amp;xclude</source>
        <translation>&amp;Ausschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>E&amp;xclusions…</source>
        <translation>&amp;Ausschlüsse…</translation>
    </message>
    <message>
        <source>Save a &amp;Snapshot…</source>
        <translation>&amp;Momentaufnahme speichern…</translation>
    </message>
    <message>
        <source>F&amp;orget the Cluster</source>
        <translation>Cluster &amp;vergessen</translation>
    </message>
    <message>
        <source>List the findings</source>
        <translation>Funde auflisten</translation>
    </message>
    <message>
        <source>By &amp;Hop</source>
        <translation>Nach &amp;Schritt</translation>
    </message>
    <message>
        <source>By &amp;Chart</source>
        <translation>Nach C&amp;hart</translation>
    </message>
    <message>
        <source>By F&amp;ile</source>
        <translation>Nach Da&amp;tei</translation>
    </message>
    <message>
        <source>Exclusions</source>
        <translation>Ausschlüsse</translation>
    </message>
    <message>
        <source>What not to check, one pattern on each line, as in .gitignore:</source>
        <translation>Was nicht geprüft werden soll, ein Muster je Zeile, wie in .gitignore:</translation>
    </message>
</context>
<context>
    <name>relscope::GroupedTableModel</name>
    <message>
        <source>Urgency</source>
        <translation>Dringlichkeit</translation>
    </message>
</context>
<context>
    <name>relscope::LinkTableView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>relscope::MainWindow</name>
    <message>
        <source>Reading…</source>
        <translation>Wird eingelesen…</translation>
    </message>
    <message>
        <source>Export Again…</source>
        <translation>Erneut exportieren…</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1[*] – Relscope</source>
        <translation>%1[*] – Relscope</translation>
    </message>
    <message>
        <source>Open Changelog</source>
        <translation>Changelog öffnen</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Add JSON Notes</source>
        <translation>JSON-Einträge hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Text size: %1%</source>
        <translation>Textgröße: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Check My Files</source>
        <translation>Meine Dateien prüfen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Whole Changelog</source>
        <translation>Gesamtes Changelog</translation>
    </message>
    <message>
        <source>Go to Release</source>
        <translation>Gehe zu Release</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>&amp;Release:</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Checking your files…</source>
        <translation>Ihre Dateien werden geprüft…</translation>
    </message>
</context>
<context>
    <name>relscope::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…und %n weitere.</numerusform>
            <numerusform>…und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::Navigator</name>
    <message>
        <source>The link leads to “%1”, which is no heading of this changelog.</source>
        <translation>Der Link führt zu „%1“; diese Überschrift gibt es in diesem Changelog nicht.</translation>
    </message>
    <message>
        <source>No browser could be started for %1</source>
        <translation>Für %1 konnte kein Browser gestartet werden</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird eingelesen…</translation>
    </message>
</context>
<context>
    <name>relscope::NoteTableModel</name>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>PR</source>
        <translation>PR</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>SIG</source>
        <translation>SIG</translation>
    </message>
    <message>
        <source>%1?</source>
        <comment>a guessed kind</comment>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Guessed from the wording</source>
        <translation>Aus dem Wortlaut geschätzt</translation>
    </message>
</context>
<context>
    <name>relscope::NotesPanel</name>
    <message>
        <source>Action required</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>SIG</source>
        <translation>SIG</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Ungrouped</source>
        <translation>Ungruppiert</translation>
    </message>
    <message>
        <source>By urgency</source>
        <translation>Nach Dringlichkeit</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>By SIG</source>
        <translation>Nach SIG</translation>
    </message>
    <message>
        <source>By component</source>
        <translation>Nach Komponente</translation>
    </message>
    <message>
        <source>By release</source>
        <translation>Nach Release</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln note(s)</source>
        <translation>
            <numerusform>%1 von %Ln Eintrag</numerusform>
            <numerusform>%1 von %Ln Einträgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>No note here matches “%1”.
Try fewer words, or press Esc in the search box.</source>
        <translation>Kein Eintrag hier passt zu „%1“.
Versuchen Sie es mit weniger Wörtern oder drücken Sie im Suchfeld Esc.</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbrechen</translation>
    </message>
    <message>
        <source>Show each note whole</source>
        <translation>Jeden Eintrag ganz zeigen</translation>
    </message>
</context>
<context>
    <name>relscope::Opener</name>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Einlesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird eingelesen…</translation>
    </message>
    <message>
        <source>Open from the Web</source>
        <translation>Aus dem Web öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s)</source>
        <translation>
            <numerusform>%Ln Release</numerusform>
            <numerusform>%Ln Releases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Read again: %1</source>
        <translation>Neu eingelesen: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read; the rest is shown.</source>
        <translation>
            <numerusform>%Ln Datei konnte nicht gelesen werden; der Rest wird angezeigt.</numerusform>
            <numerusform>%Ln Dateien konnten nicht gelesen werden; der Rest wird angezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>Probleme anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved review is back, with %Ln mark(s).</source>
        <translation>
            <numerusform>Ihr ungespeichertes Review wurde mit %Ln Markierung wiederhergestellt.</numerusform>
            <numerusform>Ihr ungespeichertes Review wurde mit %Ln Markierungen wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another window has unsaved marks for this source. Each window keeps its own.</source>
        <translation>Ein anderes Fenster hat ungespeicherte Markierungen zu dieser Quelle. Jedes Fenster behält seine eigenen.</translation>
    </message>
    <message numerus="yes">
        <source>Other windows left %Ln more unsaved review(s) of it.</source>
        <translation>
            <numerusform>Andere Fenster haben %Ln weiteres ungespeichertes Review dazu hinterlassen.</numerusform>
            <numerusform>Andere Fenster haben %Ln weitere ungespeicherte Reviews dazu hinterlassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in a New Window</source>
        <translation>In neuem Fenster öffnen</translation>
    </message>
    <message>
        <source>You have a saved review of this source: %1</source>
        <translation>Sie haben ein gespeichertes Review dieser Quelle: %1</translation>
    </message>
    <message>
        <source>Open the Review</source>
        <translation>Review öffnen</translation>
    </message>
    <message>
        <source>Merge into It</source>
        <translation>Damit zusammenführen</translation>
    </message>
    <message>
        <source>Where Is the Review&apos;s Source?</source>
        <translation>Wo liegt die Quelle des Reviews?</translation>
    </message>
    <message>
        <source>Locate File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Locate Folder…</source>
        <translation>Ordner suchen…</translation>
    </message>
    <message>
        <source>Enter Address…</source>
        <translation>Adresse eingeben…</translation>
    </message>
    <message>
        <source>The review and its marks are whole. Say where its source is now.</source>
        <translation>Das Review und seine Markierungen sind unversehrt. Geben Sie an, wo seine Quelle jetzt liegt.</translation>
    </message>
    <message>
        <source>The file was left as it is.</source>
        <translation>Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>What was read before is still shown.</source>
        <translation>Der zuvor eingelesene Stand wird weiter angezeigt.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Open Another…</source>
        <translation>Andere Quelle öffnen…</translation>
    </message>
    <message>
        <source>Open Changelog</source>
        <translation>Changelog öffnen</translation>
    </message>
    <message>
        <source>Save the review, so that it finds its source here next time.</source>
        <translation>Speichern Sie das Review, damit es seine Quelle beim nächsten Mal hier findet.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>OWNER/REPO on GitHub, or the address of a repository or a file on GitHub, GitLab, Gitea or Forgejo:</source>
        <translation>OWNER/REPO auf GitHub oder die Adresse eines Repositorys oder einer Datei auf GitHub, GitLab, Gitea oder Forgejo:</translation>
    </message>
    <message>
        <source>Choose Files</source>
        <translation>Dateien wählen</translation>
    </message>
</context>
<context>
    <name>relscope::PlanHeader</name>
    <message>
        <source>How much is reviewed</source>
        <translation>Wie viel geprüft ist</translation>
    </message>
    <message>
        <source>Go to the next of them</source>
        <translation>Zum nächsten davon gehen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new since saved</source>
        <translation>
            <numerusform>%Ln neu seit dem Speichern</numerusform>
            <numerusform>%Ln neu seit dem Speichern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln set aside</source>
        <translation>
            <numerusform>%Ln beiseitegelegt</numerusform>
            <numerusform>%Ln beiseitegelegt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln filtered out</source>
        <translation>
            <numerusform>%Ln ausgefiltert</numerusform>
            <numerusform>%Ln ausgefiltert</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::PlanModel</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>relscope::PlanTab</name>
    <message>
        <source>Add Task…</source>
        <translation>Neue Aufgabe…</translation>
    </message>
    <message>
        <source>Add a step of your own, such as a backup</source>
        <translation>Eine eigene Aufgabe hinzufügen, etwa eine Sicherung</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Look in your files or your cluster for what this upgrade changes</source>
        <translation>In Ihren Dateien oder Ihrem Cluster suchen, was dieses Upgrade ändert</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Show the release lines between the two versions</source>
        <translation>Die Linien zwischen den beiden Versionen zeigen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Show the current item&apos;s note and its source text below the plan</source>
        <translation>Den Eintrag des aktuellen Punkts und seinen Quelltext unter dem Plan zeigen</translation>
    </message>
</context>
<context>
    <name>relscope::PlanView</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>relscope::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>A new language applies from the next start.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.</translation>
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
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>Text &amp;size:</source>
        <translation>&amp;Textgröße:</translation>
    </message>
    <message>
        <source>It opens findings. Write it like this: %1</source>
        <translation>Er öffnet Funde. Schreiben Sie ihn so: %1</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translation>&amp;Editor:</translation>
    </message>
</context>
<context>
    <name>relscope::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>relscope::ProjectList</name>
    <message>
        <source>Add Pro&amp;ject…</source>
        <translation>Pro&amp;jekt hinzufügen…</translation>
    </message>
    <message>
        <source>Chan&amp;ge Project…</source>
        <translation>&amp;Projekt ändern…</translation>
    </message>
    <message>
        <source>R&amp;emove Project</source>
        <translation>Proje&amp;kt entfernen</translation>
    </message>
    <message>
        <source>Download &amp;Missing Notes</source>
        <translation>Fehlende Einträge &amp;herunterladen</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>how many items are left</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Remove Project</source>
        <translation>Projekt entfernen</translation>
    </message>
    <message>
        <source>Keep Version</source>
        <translation>Version behalten</translation>
    </message>
</context>
<context>
    <name>relscope::ProjectSession</name>
    <message>
        <source>Change Versions</source>
        <translation>Versionen ändern</translation>
    </message>
</context>
<context>
    <name>relscope::RecordPanel</name>
    <message>
        <source>No row here matches “%1”.</source>
        <translation>Keine Zeile hier passt zu „%1“.</translation>
    </message>
</context>
<context>
    <name>relscope::ReleaseTree</name>
    <message>
        <source>Releases</source>
        <translation>Releases</translation>
    </message>
</context>
<context>
    <name>relscope::ReleaseTreeModel</name>
    <message>
        <source>yyyy-MM</source>
        <comment>the format of a month</comment>
        <translation>MM/yyyy</translation>
    </message>
    <message>
        <source>ended %1</source>
        <translation>endete %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>yanked</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>unreleased</source>
        <translation>unveröffentlicht</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln item(s)</source>
        <translation>
            <numerusform>%1: %Ln Element</numerusform>
            <numerusform>%1: %Ln Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln need(s) action</source>
        <translation>
            <numerusform>%Ln mit Handlungsbedarf</numerusform>
            <numerusform>%Ln mit Handlungsbedarf</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::ReviewActions</name>
    <message>
        <source>&amp;To Do</source>
        <translation>&amp;Zu erledigen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Erledigt</translation>
    </message>
    <message>
        <source>&amp;Not Relevant</source>
        <translation>&amp;Nicht relevant</translation>
    </message>
    <message>
        <source>&amp;Unreviewed</source>
        <translation>&amp;Ungeprüft</translation>
    </message>
    <message>
        <source>&amp;Comment…</source>
        <translation>K&amp;ommentar…</translation>
    </message>
    <message>
        <source>Saved F&amp;ilter…</source>
        <translation>Gespeicherter &amp;Filter…</translation>
    </message>
    <message>
        <source>&amp;Save Review</source>
        <translation>Review &amp;speichern</translation>
    </message>
    <message>
        <source>Save Review &amp;As…</source>
        <translation>Review speichern un&amp;ter…</translation>
    </message>
    <message>
        <source>Clea&amp;r Review</source>
        <translation>Review &amp;leeren</translation>
    </message>
    <message>
        <source>Select a note, an advisory or a finding of this comparison to mark it.</source>
        <translation>Wählen Sie zum Markieren einen Eintrag, ein Advisory oder einen Fund dieses Vergleichs aus.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message numerus="yes">
        <source>Added to %Ln row(s):</source>
        <translation>
            <numerusform>Wird zu %Ln Zeile hinzugefügt:</numerusform>
            <numerusform>Wird zu %Ln Zeilen hinzugefügt:</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved Filter</source>
        <translation>Gespeicherter Filter</translation>
    </message>
    <message>
        <source>Set aside what does not apply to you, such as: %1</source>
        <translation>Blenden Sie aus, was Sie nicht betrifft, etwa: %1</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Clear Review</source>
        <translation>Review leeren</translation>
    </message>
    <message>
        <source>Set-u&amp;p…</source>
        <translation>U&amp;mgebung…</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>&amp;Owner…</source>
        <translation>&amp;Verantwortung zuweisen…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Mark or Task</source>
        <translation>Markierung oder Aufgabe entfe&amp;rnen</translation>
    </message>
    <message>
        <source>Add Tas&amp;k…</source>
        <translation>&amp;Aufgabe hinzufügen…</translation>
    </message>
    <message>
        <source>C&amp;hange Task…</source>
        <translation>Auf&amp;gabe ändern…</translation>
    </message>
    <message>
        <source>Title and Revie&amp;wer…</source>
        <translation>T&amp;itel und Reviewer…</translation>
    </message>
    <message>
        <source>Title and Reviewer</source>
        <translation>Titel und Reviewer</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Select one of your tasks in the plan to change it.</source>
        <translation>Wählen Sie im Plan eine Ihrer Aufgaben, um sie zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln item(s):</source>
        <translation>
            <numerusform>Für %Ln Punkt:</numerusform>
            <numerusform>Für %Ln Punkte:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>relscope::ReviewSaver</name>
    <message>
        <source>Save Review</source>
        <translation>Review speichern</translation>
    </message>
    <message>
        <source>Relscope reviews (%1)</source>
        <translation>Relscope-Reviews (%1)</translation>
    </message>
    <message>
        <source>%1 already holds a review.</source>
        <translation>%1 enthält bereits ein Review.</translation>
    </message>
    <message>
        <source>%1 already exists, and is no review of this project.</source>
        <translation>%1 existiert bereits und ist kein Review dieses Projekts.</translation>
    </message>
    <message>
        <source>Merging keeps the marks of both. Replacing loses those in the file.</source>
        <translation>Beim Zusammenführen bleiben die Markierungen beider erhalten. Beim Ersetzen gehen die der Datei verloren.</translation>
    </message>
    <message>
        <source>Replacing loses what is in the file.</source>
        <translation>Beim Ersetzen geht der Inhalt der Datei verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>Unsaved Review</source>
        <translation>Ungespeichertes Review</translation>
    </message>
    <message>
        <source>Your marks exist only in this window.</source>
        <translation>Ihre Markierungen gibt es nur in diesem Fenster.</translation>
    </message>
    <message>
        <source>They will be lost unless you save the review.</source>
        <translation>Sie gehen verloren, wenn Sie das Review nicht speichern.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Merge and Save</source>
        <translation>Zusammenführen und speichern</translation>
    </message>
    <message>
        <source>Your marks are still here.</source>
        <translation>Ihre Markierungen sind noch vorhanden.</translation>
    </message>
</context>
<context>
    <name>relscope::RichView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>relscope::RouteMap</name>
    <message>
        <source>Release lines</source>
        <translation>Release-Linien</translation>
    </message>
    <message>
        <source>%1: off the route.</source>
        <translation>%1: abseits der Route.</translation>
    </message>
    <message>
        <source>%1: in both versions.</source>
        <translation>%1: in beiden Versionen.</translation>
    </message>
    <message>
        <source>%1: gained.</source>
        <translation>%1: kommt hinzu.</translation>
    </message>
    <message>
        <source>%1: left behind.</source>
        <translation>%1: bleibt zurück.</translation>
    </message>
    <message>
        <source>Click to start here, Shift+click to end here.</source>
        <translation>Klick setzt hier den Start, Umschalt+Klick das Ziel.</translation>
    </message>
    <message>
        <source>Click to end here, Shift+click to start here.</source>
        <translation>Klick setzt hier das Ziel, Umschalt+Klick den Start.</translation>
    </message>
    <message>
        <source>B</source>
        <comment>the target</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>A</source>
        <comment>the start</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Solid dots are releases that B contains, dotted ones are left behind, and rings are the stops on the way.</source>
        <translation>Gefüllte Punkte sind Releases, die B enthält, gepunktete bleiben zurück, und Ringe sind die Zwischenstopps.</translation>
    </message>
</context>
<context>
    <name>relscope::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search, such as: %1</source>
        <translation>Suchen, etwa: %1</translation>
    </message>
</context>
<context>
    <name>relscope::SetupDialog</name>
    <message>
        <source>Set-up</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Relscope sets aside the notes that cannot concern you. They stay one click away, each with its reason.</source>
        <translation>Relscope legt die Einträge beiseite, die Sie nicht betreffen können. Sie bleiben einen Klick entfernt, jeder mit seinem Grund.</translation>
    </message>
    <message>
        <source>Who runs the control plane?</source>
        <translation>Wer betreibt die Control Plane?</translation>
    </message>
    <message>
        <source>A &amp;provider, as with EKS, GKE or AKS</source>
        <translation>Ein &amp;Anbieter, wie bei EKS, GKE oder AKS</translation>
    </message>
    <message>
        <source>We do, with &amp;kubeadm</source>
        <translation>Wir, mit &amp;kubeadm</translation>
    </message>
    <message>
        <source>We do, in &amp;another way</source>
        <translation>Wir, auf an&amp;dere Weise</translation>
    </message>
    <message>
        <source>&amp;Set nothing aside</source>
        <translation>&amp;Nichts beiseitelegen</translation>
    </message>
    <message>
        <source>What else do you have?</source>
        <translation>Was haben Sie außerdem?</translation>
    </message>
    <message>
        <source>&amp;Windows nodes</source>
        <translation>&amp;Windows-Knoten</translation>
    </message>
    <message>
        <source>&amp;Feature gates that we set, or alpha features</source>
        <translation>Selbst gesetzte &amp;Feature-Gates oder Alpha-Funktionen</translation>
    </message>
    <message>
        <source>&amp;Go code that is built against Kubernetes</source>
        <translation>&amp;Go-Code, der gegen Kubernetes gebaut wird</translation>
    </message>
</context>
<context>
    <name>relscope::SourceFilesDialog</name>
    <message>
        <source>Files of the Source</source>
        <translation>Dateien der Quelle</translation>
    </message>
    <message>
        <source>The ticked files are read. Your choice is kept with the review.</source>
        <translation>Die angehakten Dateien werden gelesen. Ihre Wahl wird mit dem Review gespeichert.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>A path within the source, such as docs/changes.md</source>
        <translation>Ein Pfad in der Quelle, etwa docs/changes.md</translation>
    </message>
    <message>
        <source>&amp;Also read:</source>
        <translation>&amp;Auch lesen:</translation>
    </message>
</context>
<context>
    <name>relscope::TableView</name>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>Original Order</source>
        <translation>Ursprüngliche Reihenfolge</translation>
    </message>
</context>
<context>
    <name>relscope::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>in no note</source>
        <translation>in keinem Eintrag</translation>
    </message>
</context>
<context>
    <name>relscope::TraceDialog</name>
    <message>
        <source>Trace a Name</source>
        <translation>Einen Namen verfolgen</translation>
    </message>
    <message>
        <source>A feature gate, flag, metric or API version:</source>
        <translation>Ein Feature-Gate, ein Flag, eine Metrik oder eine API-Version:</translation>
    </message>
    <message>
        <source>Known names</source>
        <translation>Bekannte Namen</translation>
    </message>
</context>
<context>
    <name>relscope::TracePage</name>
    <message>
        <source>Tracing…</source>
        <translation>Wird verfolgt…</translation>
    </message>
    <message>
        <source>Near names: %1</source>
        <translation>Ähnliche Namen: %1</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>No note has it as a subject; these have its text.</source>
        <translation>Kein Eintrag handelt davon; diese enthalten den Text.</translation>
    </message>
    <message>
        <source>What each release really has</source>
        <translation>Was jedes Release wirklich hat</translation>
    </message>
    <message>
        <source>No note mentions it.</source>
        <translation>Kein Eintrag erwähnt es.</translation>
    </message>
</context>
</TS>
