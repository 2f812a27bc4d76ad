<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Incmap</name>
    <message>
        <source>the page is cut short</source>
        <translation>die Seite ist unvollständig</translation>
    </message>
    <message>
        <source>this is another kind of graph than %1</source>
        <translation>dies ist eine andere Art von Graph als %1</translation>
    </message>
    <message>
        <source>The clipboard holds no boxes.</source>
        <translation>Die Zwischenablage enthält keine Kästen.</translation>
    </message>
    <message>
        <source>Doxygen drops an area unless its line starts with exactly &quot;&lt;area&quot;</source>
        <translation>Doxygen verwirft einen Bereich, wenn seine Zeile nicht genau mit &quot;&lt;area&quot; beginnt</translation>
    </message>
    <message>
        <source>Doxygen copies only the first line of this area</source>
        <translation>Doxygen kopiert nur die erste Zeile dieses Bereichs</translation>
    </message>
    <message>
        <source>Doxygen resolves a link only if it is written href=&quot;...&quot;</source>
        <translation>Doxygen löst einen Link nur in der Schreibweise href=&quot;...&quot; auf</translation>
    </message>
    <message>
        <source>Doxygen drops the part of this link before &quot;$&quot;</source>
        <translation>Doxygen verwirft den Teil dieses Links vor &quot;$&quot;</translation>
    </message>
    <message>
        <source>Doxygen cuts the attribute that ends in id=&quot; in half</source>
        <translation>Doxygen zerschneidet das Attribut, das auf id=&quot; endet</translation>
    </message>
    <message>
        <source>dead link: %1</source>
        <translation>toter Link: %1</translation>
    </message>
    <message>
        <source>the id %1 is also used on line %2</source>
        <translation>die ID %1 wird auch in Zeile %2 verwendet</translation>
    </message>
    <message>
        <source>%1 joins a box that is not in the map</source>
        <translation>%1 verbindet einen Kasten, der nicht in der Map steht</translation>
    </message>
    <message>
        <source>the box is empty, so it cannot be clicked</source>
        <translation>der Kasten ist leer und daher nicht anklickbar</translation>
    </message>
    <message>
        <source>the box reaches outside the picture, which is %1 x %2</source>
        <translation>der Kasten ragt aus dem Bild heraus, das %1 x %2 misst</translation>
    </message>
    <message>
        <source>the box overlaps the one on line %1</source>
        <translation>der Kasten überlappt den in Zeile %1</translation>
    </message>
    <message>
        <source>Doxygen cannot read UTF-16 or UTF-32</source>
        <translation>Doxygen kann weder UTF-16 noch UTF-32 lesen</translation>
    </message>
    <message>
        <source>this file holds no map to edit</source>
        <translation>diese Datei enthält keine Map zum Bearbeiten</translation>
    </message>
    <message>
        <source>The map could not be read again after this edit.</source>
        <translation>Die Map war nach dieser Änderung nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>A rectangle takes four numbers: left, top, right, bottom.</source>
        <translation>Ein Rechteck braucht vier Zahlen: links, oben, rechts, unten.</translation>
    </message>
    <message>
        <source>A circle takes three numbers: x, y, radius.</source>
        <translation>Ein Kreis braucht drei Zahlen: x, y, Radius.</translation>
    </message>
    <message>
        <source>A polygon takes x and y for each of three or more corners.</source>
        <translation>Ein Polygon braucht x und y für jede von mindestens drei Ecken.</translation>
    </message>
    <message>
        <source>A shape in a server-side map keeps its number of points.</source>
        <translation>In einer serverseitigen Map behält eine Form ihre Punktzahl.</translation>
    </message>
    <message>
        <source>Includes name their boxes by ids such as node2. Change or clear the id &quot;%1&quot; first.</source>
        <translation>Includes benennen ihre Kästen mit IDs wie node2. Ändern oder leeren Sie zuerst die ID „%1“.</translation>
    </message>
    <message>
        <source>Two boxes have the id &quot;%1&quot;. Change one of them first.</source>
        <translation>Zwei Kästen haben die ID „%1“. Ändern Sie zuerst eine davon.</translation>
    </message>
    <message>
        <source>A server-side map has no way to store includes.</source>
        <translation>Eine serverseitige Map kann keine Includes speichern.</translation>
    </message>
    <message>
        <source>This map already stores its includes.</source>
        <translation>Diese Map speichert ihre Includes bereits.</translation>
    </message>
    <message>
        <source>Some boxes of this graph have no area in the map, as before Doxygen 1.8.15.</source>
        <translation>Einige Kästen dieses Graphen haben keinen Bereich in der Map, wie vor Doxygen 1.8.15 üblich.</translation>
    </message>
    <message>
        <source>Open the map in its docs folder, beside its SVG or its pages.</source>
        <translation>Öffnen Sie die Map in ihrem Doku-Ordner, neben ihrem SVG oder ihren Seiten.</translation>
    </message>
    <message numerus="yes">
        <source>Storing would turn %n likely include(s) into fact.</source>
        <translation>
            <numerusform>Das Speichern würde %n wahrscheinliches Include zur Tatsache machen.</numerusform>
            <numerusform>Das Speichern würde %n wahrscheinliche Includes zur Tatsache machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The graph may have includes that the map does not show.</source>
        <translation>Der Graph kann Includes haben, die die Map nicht zeigt.</translation>
    </message>
    <message>
        <source>This map has no includes to store.</source>
        <translation>Diese Map hat keine Includes zum Speichern.</translation>
    </message>
    <message>
        <source>Store the includes in the map first.</source>
        <translation>Speichern Sie zuerst die Includes in der Map.</translation>
    </message>
    <message>
        <source>there are pictures here, but no maps</source>
        <translation>hier gibt es Bilder, aber keine Maps</translation>
    </message>
    <message>
        <source>An id cannot hold spaces.</source>
        <translation>Eine ID darf keine Leerzeichen enthalten.</translation>
    </message>
    <message>
        <source>Ids such as Node000002 are for maps that store their includes.</source>
        <translation>IDs wie Node000002 sind Maps vorbehalten, die ihre Includes speichern.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is in use.</source>
        <translation>Die ID „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>A box with includes needs an id such as node2.</source>
        <translation>Ein Kasten mit Includes braucht eine ID wie node2.</translation>
    </message>
    <message>
        <source>Every entry of a server-side map needs a link.</source>
        <translation>Jeder Eintrag einer serverseitigen Map braucht einen Link.</translation>
    </message>
    <message>
        <source>A server-side map has only links and coordinates.</source>
        <translation>Eine serverseitige Map hat nur Links und Koordinaten.</translation>
    </message>
    <message>
        <source>With that value the box would be read as an edge.</source>
        <translation>Mit diesem Wert würde der Kasten als Kante gelesen.</translation>
    </message>
    <message>
        <source>This map has no &lt;map&gt; tag to hold a name.</source>
        <translation>Diese Map hat kein &lt;map&gt;-Tag für einen Namen.</translation>
    </message>
    <message>
        <source>A map needs a name.</source>
        <translation>Eine Map braucht einen Namen.</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file has changed since it was read</source>
        <translation>die Datei wurde seit dem Lesen geändert</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>unresolved git conflict: the file holds two versions</source>
        <translation>ungelöster Git-Konflikt: Die Datei enthält zwei Versionen</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst; führen Sie „git lfs pull“ aus</translation>
    </message>
    <message>
        <source>this is a git-annex pointer, not the file itself</source>
        <translation>dies ist ein git-annex-Zeiger, nicht die Datei selbst</translation>
    </message>
    <message>
        <source>this is a JavaScript or CSS source map, not an image map</source>
        <translation>dies ist eine JavaScript- oder CSS-Source-Map, keine Imagemap</translation>
    </message>
    <message>
        <source>this is a linker map, not an image map</source>
        <translation>dies ist eine Linker-Map, keine Imagemap</translation>
    </message>
    <message>
        <source>this diff is not in the unified format; make it with &quot;diff -u&quot;</source>
        <translation>dieses Diff hat nicht das Unified-Format; erzeugen Sie es mit „diff -u“</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>this is a patch, not an image map; it can only be compared</source>
        <translation>dies ist ein Patch, keine Imagemap; er lässt sich nur vergleichen</translation>
    </message>
    <message>
        <source>this page holds no include graph</source>
        <translation>diese Seite enthält keinen Include-Graphen</translation>
    </message>
    <message>
        <source>this is not an image map: it has no &lt;map&gt; or &lt;area&gt;</source>
        <translation>dies ist keine Imagemap: Es gibt weder &lt;map&gt; noch &lt;area&gt;</translation>
    </message>
    <message>
        <source>a coordinate is too large: the limit is %1</source>
        <translation>eine Koordinate ist zu groß: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>too many areas: the limit is %1</source>
        <translation>zu viele Bereiche: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>too many points: the limit is %1</source>
        <translation>zu viele Punkte: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>the file is cut short: it has no closing brace</source>
        <translation>die Datei ist unvollständig: Die schließende Klammer fehlt</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>die gzip-Daten sind beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>this is not an image map: its &lt;map&gt; has no &lt;area&gt;</source>
        <translation>dies ist keine Imagemap: &lt;map&gt; enthält kein &lt;area&gt;</translation>
    </message>
    <message>
        <source>the file is cut short: it ends on line %1 with no &lt;/map&gt;</source>
        <translation>die Datei ist unvollständig: Sie endet in Zeile %1 ohne &lt;/map&gt;</translation>
    </message>
    <message>
        <source>line %1 is cut short, or is not a server-side map entry</source>
        <translation>Zeile %1 ist unvollständig oder kein Eintrag einer serverseitigen Map</translation>
    </message>
    <message>
        <source>the &lt;area&gt; on line %1 is cut short: a quote or its &quot;&gt;&quot; is missing</source>
        <translation>das &lt;area&gt; in Zeile %1 ist unvollständig: Ein Anführungszeichen oder das &quot;&gt;&quot; fehlt</translation>
    </message>
    <message>
        <source>not valid UTF-8; the bytes are kept as they are</source>
        <translation>kein gültiges UTF-8; die Bytes bleiben unverändert</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1</source>
        <translation>zu tief verschachtelt: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>this is not an HTML page</source>
        <translation>dies ist keine HTML-Seite</translation>
    </message>
    <message>
        <source>the hunks for %1 do not follow from the earlier ones</source>
        <translation>die Hunks für %1 passen nicht zu den vorherigen</translation>
    </message>
    <message>
        <source>too many files: the limit is %1</source>
        <translation>zu viele Dateien: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>this is the combined diff of a merge; ask git for the diff against one parent, with --first-parent</source>
        <translation>dies ist das kombinierte Diff eines Merges; mit --first-parent liefert Git das Diff zu einem Vorgänger</translation>
    </message>
    <message>
        <source>this mail is encoded as quoted-printable; decode it first, as &quot;git mailinfo&quot; does</source>
        <translation>diese Mail ist als Quoted-Printable kodiert; dekodieren Sie sie zuerst, etwa mit „git mailinfo“</translation>
    </message>
    <message>
        <source>the patch is damaged: bad hunk header</source>
        <translation>der Patch ist beschädigt: fehlerhafter Hunk-Kopf</translation>
    </message>
    <message>
        <source>the hunk that ends on line %1 marks no line with + or -; a word diff cannot be read</source>
        <translation>der Hunk, der in Zeile %1 endet, markiert keine Zeile mit + oder -; ein Wort-Diff ist nicht lesbar</translation>
    </message>
    <message>
        <source>the patch is cut short or damaged: at line %1 a hunk does not have the lines that its header counts</source>
        <translation>der Patch ist unvollständig oder beschädigt: In Zeile %1 hat ein Hunk nicht so viele Zeilen, wie sein Kopf angibt</translation>
    </message>
    <message>
        <source>the patch is damaged: the hunk before line %1 is longer than its header says</source>
        <translation>der Patch ist beschädigt: Der Hunk vor Zeile %1 ist länger, als sein Kopf angibt</translation>
    </message>
    <message>
        <source>too many lines: the limit is %1</source>
        <translation>zu viele Zeilen: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>the file is cut short: it has no &lt;/svg&gt;</source>
        <translation>die Datei ist unvollständig: &lt;/svg&gt; fehlt</translation>
    </message>
    <message>
        <source>this SVG holds no Graphviz nodes</source>
        <translation>dieses SVG enthält keine Graphviz-Knoten</translation>
    </message>
    <message>
        <source>the file is cut short: what starts on line %1 is never closed</source>
        <translation>die Datei ist unvollständig: Was in Zeile %1 beginnt, wird nie geschlossen</translation>
    </message>
    <message>
        <source>too many attributes: the limit is %1</source>
        <translation>zu viele Attribute: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>damaged UTF-16 or UTF-32: cut short, or binary data</source>
        <translation>beschädigtes UTF-16 oder UTF-32: unvollständig oder Binärdaten</translation>
    </message>
    <message>
        <source>this is binary data: it holds a zero byte</source>
        <translation>dies sind Binärdaten: Sie enthalten ein Nullbyte</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot is not installed</source>
        <translation>dot von Graphviz fehlt</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot failed: %1</source>
        <translation>dot von Graphviz ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>zu groß: Die Grenze ist %1 MiB</translation>
    </message>
    <message>
        <source>no include graphs were found here</source>
        <translation>hier wurden keine Include-Graphen gefunden</translation>
    </message>
    <message>
        <source>no include graphs could be read here; %1</source>
        <translation>hier war kein Include-Graph lesbar; %1</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n Map</numerusform>
            <numerusform>%n Maps</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems in %1.</source>
        <translation>Keine Probleme in %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in %1.</source>
        <translation>
            <numerusform>%n Problem in %1.</numerusform>
            <numerusform>%n Probleme in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No link holds that text.</source>
        <translation>Kein Link enthält diesen Text.</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n link(s) in %1.</source>
        <translation>
            <numerusform>%n Link in %1 geändert.</numerusform>
            <numerusform>%n Links in %1 geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would change %n link(s) in %1. Add --write to do it.</source>
        <translation>
            <numerusform>%n Link in %1 würde geändert. Mit --write wird es ausgeführt.</numerusform>
            <numerusform>%n Links in %1 würden geändert. Mit --write wird es ausgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>(likely)</source>
        <translation>(wahrscheinlich)</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Datei</numerusform>
            <numerusform>%1 und %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Includes, by the file that changed</source>
        <translation>Includes, nach geänderter Datei</translation>
    </message>
    <message>
        <source>%1, partial</source>
        <translation>%1, unvollständig</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) in the text report</source>
        <translation>
            <numerusform>%n weitere Zeile im Textbericht</numerusform>
            <numerusform>%n weitere Zeilen im Textbericht</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: empty map</source>
        <translation>%1: leere Map</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n Kasten</numerusform>
            <numerusform>%n Kästen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 certain and %2 likely edges</source>
        <translation>Kanten: %1 sicher, %2 wahrscheinlich</translation>
    </message>
    <message>
        <source>(external)</source>
        <translation>(extern)</translation>
    </message>
    <message>
        <source>(truncated)</source>
        <translation>(gekürzt)</translation>
    </message>
    <message>
        <source>%1 does not include %2.</source>
        <translation>%1 bindet %2 nicht ein.</translation>
    </message>
    <message>
        <source>%1 is in the graph, but no known include leads to it.</source>
        <translation>%1 steht im Graphen, aber kein bekanntes Include führt dorthin.</translation>
    </message>
    <message>
        <source>an unnamed header</source>
        <translation>(unbenannter Header)</translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably added</source>
        <translation>
            <numerusform>%n Header wahrscheinlich hinzugefügt</numerusform>
            <numerusform>%n Header wahrscheinlich hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably removed</source>
        <translation>
            <numerusform>%n Header wahrscheinlich entfernt</numerusform>
            <numerusform>%n Header wahrscheinlich entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) added</source>
        <translation>
            <numerusform>%n Header hinzugefügt</numerusform>
            <numerusform>%n Header hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) removed</source>
        <translation>
            <numerusform>%n Header entfernt</numerusform>
            <numerusform>%n Header entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 of them likely)</source>
        <translation>%1 (davon %2 wahrscheinlich)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>%1 probably added</source>
        <translation>%1 wahrscheinlich hinzugefügt</translation>
    </message>
    <message>
        <source>%1 probably removed</source>
        <translation>%1 wahrscheinlich entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) included differently</source>
        <translation>
            <numerusform>%n Header anders eingebunden</numerusform>
            <numerusform>%n Header anders eingebunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably included differently</source>
        <translation>
            <numerusform>%n Header wahrscheinlich anders eingebunden</numerusform>
            <numerusform>%n Header wahrscheinlich anders eingebunden</numerusform>
        </translation>
    </message>
    <message>
        <source>one unnamed header</source>
        <translation>ein unbenannter Header</translation>
    </message>
    <message>
        <source>%1 moved from %2 to %3</source>
        <translation>%1 von %2 zu %3 gewechselt</translation>
    </message>
    <message>
        <source>%1 probably moved from %2 to %3</source>
        <translation>%1 wahrscheinlich von %2 zu %3 gewechselt</translation>
    </message>
    <message>
        <source>%1 now includes %2</source>
        <translation>%1 bindet jetzt %2 ein</translation>
    </message>
    <message>
        <source>%1 probably includes %2 now</source>
        <translation>%1 bindet jetzt wahrscheinlich %2 ein</translation>
    </message>
    <message>
        <source>%1 no longer includes %2</source>
        <translation>%1 bindet %2 nicht mehr ein</translation>
    </message>
    <message>
        <source>%1 probably no longer includes %2</source>
        <translation>%1 bindet %2 wahrscheinlich nicht mehr ein</translation>
    </message>
    <message numerus="yes">
        <source>The other %n box(es) only moved.</source>
        <translation>
            <numerusform>Der andere Kasten wurde nur verschoben.</numerusform>
            <numerusform>Die anderen %n Kästen wurden nur verschoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other %n box(es) did not change.</source>
        <translation>
            <numerusform>Der andere Kasten ist unverändert.</numerusform>
            <numerusform>Die anderen %n Kästen sind unverändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) only moved.</source>
        <translation>
            <numerusform>%n Kasten wurde nur verschoben.</numerusform>
            <numerusform>%n Kästen wurden nur verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is partial: the patch shows only part of the map.</source>
        <translation>Dies ist unvollständig: Der Patch zeigt nur einen Teil der Map.</translation>
    </message>
    <message>
        <source>(unnamed)</source>
        <translation>(unbenannt)</translation>
    </message>
    <message>
        <source>include graph</source>
        <translation>Include-Graph</translation>
    </message>
    <message>
        <source>included-by graph</source>
        <translation>Einbinder-Graph</translation>
    </message>
    <message>
        <source>not an include graph</source>
        <translation>kein Include-Graph</translation>
    </message>
    <message>
        <source>direction unknown</source>
        <translation>Richtung unbekannt</translation>
    </message>
    <message>
        <source>no includes known</source>
        <translation>keine Includes bekannt</translation>
    </message>
    <message>
        <source>includes read from the map&apos;s edge areas</source>
        <translation>Includes aus den Kantenbereichen der Map</translation>
    </message>
    <message>
        <source>includes read from the picture</source>
        <translation>Includes aus dem Bild</translation>
    </message>
    <message>
        <source>includes read from the pages</source>
        <translation>Includes aus den Seiten</translation>
    </message>
    <message>
        <source>includes read from the order of the map</source>
        <translation>Includes aus der Reihenfolge der Map</translation>
    </message>
    <message>
        <source>The patch shows only part of this map.</source>
        <translation>Der Patch zeigt nur einen Teil dieser Map.</translation>
    </message>
    <message>
        <source>Not every include of this graph is known.</source>
        <translation>Nicht jedes Include dieses Graphen ist bekannt.</translation>
    </message>
    <message>
        <source>This old map leaves out headers that have no page.</source>
        <translation>Diese alte Map lässt Header ohne Seite aus.</translation>
    </message>
    <message>
        <source>graph added</source>
        <translation>Graph neu</translation>
    </message>
    <message>
        <source>graph removed</source>
        <translation>Graph entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>layout only</source>
        <translation>nur Layout</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identisch</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 zu %2</translation>
    </message>
    <message>
        <source>now included by %1</source>
        <translation>jetzt von %1 eingebunden</translation>
    </message>
    <message>
        <source>no longer included by %1</source>
        <translation>nicht mehr von %1 eingebunden</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n box(es).</source>
        <translation>
            <numerusform>Er hat %n Kasten.</numerusform>
            <numerusform>Er hat %n Kästen.</numerusform>
        </translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>no visible change</source>
        <translation>keine sichtbare Änderung</translation>
    </message>
    <message>
        <source>same headers</source>
        <translation>dieselben Header</translation>
    </message>
    <message>
        <source>; </source>
        <comment>joins clauses</comment>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) changed</source>
        <translation>
            <numerusform>%n Include geändert</numerusform>
            <numerusform>%n Includes geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) added</source>
        <translation>
            <numerusform>%n Datei hinzugefügt</numerusform>
            <numerusform>%n Dateien hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) removed</source>
        <translation>
            <numerusform>%n Datei entfernt</numerusform>
            <numerusform>%n Dateien entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) moved</source>
        <translation>
            <numerusform>%n Datei verschoben</numerusform>
            <numerusform>%n Dateien verschoben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new cycle(s)</source>
        <translation>
            <numerusform>%n neuer Zyklus</numerusform>
            <numerusform>%n neue Zyklen</numerusform>
        </translation>
    </message>
    <message>
        <source>some graphs changed, for no cause that these files name</source>
        <translation>einige Graphen sind geändert, ohne dass diese Dateien eine Ursache nennen</translation>
    </message>
    <message>
        <source>, </source>
        <comment>joins a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the archive is cut short</source>
        <translation>das Archiv ist unvollständig</translation>
    </message>
    <message>
        <source>too many entries: the limit is %1</source>
        <translation>zu viele Einträge: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>the archive is damaged or cut short: %1</source>
        <translation>das Archiv ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>the archive expands too far: the limit is %1 times its size, and %2 MiB</source>
        <translation>das Archiv wird entpackt zu groß: Die Grenze ist das %1-Fache seiner Größe und %2 MiB</translation>
    </message>
    <message>
        <source>too many folders to search: the limit is %1; name the docs folder itself</source>
        <translation>zu viele Ordner zu durchsuchen: Die Grenze ist %1; geben Sie den Doku-Ordner selbst an</translation>
    </message>
    <message>
        <source>this holds several releases; choose one</source>
        <translation>dies enthält mehrere Versionen; wählen Sie eine</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>not a git repository: %1</source>
        <translation>kein Git-Repository: %1</translation>
    </message>
    <message>
        <source>this object is missing from the repository; if it is a partial clone, fetch it with &quot;git fetch --refetch --no-filter&quot;</source>
        <translation>dieses Objekt fehlt im Repository; bei einem partiellen Klon holen Sie es mit „git fetch --refetch --no-filter“</translation>
    </message>
    <message>
        <source>no such revision: %1</source>
        <translation>Revision nicht gefunden: %1</translation>
    </message>
    <message>
        <source>this is neither a folder nor an archive</source>
        <translation>dies ist weder ein Ordner noch ein Archiv</translation>
    </message>
    <message>
        <source>this is empty, so it is not a patch</source>
        <translation>dies ist leer und daher kein Patch</translation>
    </message>
    <message>
        <source>this is not a patch; give two paths to compare</source>
        <translation>dies ist kein Patch; geben Sie zwei Pfade zum Vergleichen an</translation>
    </message>
    <message>
        <source>this is a patch, which holds both sides; give it alone</source>
        <translation>dies ist ein Patch, der beide Seiten enthält; geben Sie ihn allein an</translation>
    </message>
    <message>
        <source>%1 (theirs)</source>
        <translation>%1 (ihre Version)</translation>
    </message>
    <message>
        <source>%1 (ours)</source>
        <translation>%1 (unsere Version)</translation>
    </message>
    <message>
        <source>this diff went through textconv; give git --no-textconv</source>
        <translation>dieses Diff lief durch textconv; rufen Sie Git mit --no-textconv auf</translation>
    </message>
    <message>
        <source>this patch changes no include graph</source>
        <translation>dieser Patch ändert keinen Include-Graphen</translation>
    </message>
    <message>
        <source>Print the boxes and includes of a map or a release.</source>
        <translation>Gibt die Kästen und Includes einer Map oder einer Version aus.</translation>
    </message>
    <message>
        <source>Say what changed. Exits 1 if a file, box or include did.</source>
        <translation>Nennt die Änderungen. Exit-Code 1, wenn Datei, Kasten oder Include geändert sind.</translation>
    </message>
    <message>
        <source>Show how a header comes to be included. Exits 1 if it is not.</source>
        <translation>Zeigt, wie ein Header eingebunden wird. Exit-Code 1, wenn er es nicht wird.</translation>
    </message>
    <message>
        <source>Replace text in links. Only shows what it would do, until --write.</source>
        <translation>Ersetzt Text in Links. Zeigt ohne --write nur, was geschähe.</translation>
    </message>
    <message>
        <source>Print a map in a stable form, for git diff.</source>
        <translation>Gibt eine Map in stabiler Form aus, für git diff.</translation>
    </message>
    <message>
        <source>the git repository for REV:DIR; by default the current one</source>
        <translation>das Git-Repository für REV:DIR; standardmäßig das aktuelle</translation>
    </message>
    <message>
        <source>ignore everything beside each map</source>
        <translation>alles neben der jeweiligen Map ignorieren</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>die Version anzeigen</translation>
    </message>
    <message>
        <source>Exit code 2 is an error.</source>
        <translation>Exit-Code 2 bedeutet einen Fehler.</translation>
    </message>
    <message>
        <source>%1 does not take --%2</source>
        <translation>%1 kennt --%2 nicht</translation>
    </message>
    <message>
        <source>usage: incmap-cli %1 %2</source>
        <translation>Aufruf: incmap-cli %1 %2</translation>
    </message>
    <message>
        <source>--format must be one of: %1</source>
        <translation>--format muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>--fail-on takes only new-cycle</source>
        <translation>--fail-on erlaubt nur new-cycle</translation>
    </message>
    <message>
        <source>no command given; see incmap-cli --help</source>
        <translation>kein Befehl angegeben; siehe incmap-cli --help</translation>
    </message>
    <message>
        <source>%1 is not a command; see incmap-cli --help</source>
        <translation>%1 ist kein Befehl; siehe incmap-cli --help</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>die Ausgabe konnte nicht geschrieben werden</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Reading: %1 of %2</source>
        <translation>Lesen: %1 von %2</translation>
    </message>
    <message>
        <source>relink needs --from with the text to replace, and --to</source>
        <translation>relink braucht --from mit dem zu ersetzenden Text und --to</translation>
    </message>
    <message>
        <source>no file was changed</source>
        <translation>keine Datei wurde geändert</translation>
    </message>
    <message>
        <source>this is an empty map</source>
        <translation>dies ist eine leere Map</translation>
    </message>
    <message>
        <source>textconv takes one map</source>
        <translation>textconv erwartet eine einzelne Map</translation>
    </message>
    <message>
        <source>%1 names several files; choose one</source>
        <translation>%1 passt auf mehrere Dateien; wählen Sie eine</translation>
    </message>
    <message>
        <source>no one box is named %1</source>
        <translation>kein eindeutiger Kasten heißt %1</translation>
    </message>
    <message>
        <source>this is a whole release; name a file with --from</source>
        <translation>dies ist eine ganze Version; geben Sie mit --from eine Datei an</translation>
    </message>
    <message>
        <source>no file is named %1</source>
        <translation>keine Datei heißt %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>This map is empty: it has no boxes.</source>
        <translation>Diese Map ist leer: Sie hat keine Kästen.</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>der Speicher reicht nicht für das Bild</translation>
    </message>
    <message>
        <source>Include graph</source>
        <translation>Include-Graph</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>cut off on one side</source>
        <translation>einseitig abgeschnitten</translation>
    </message>
    <message>
        <source>unnamed header</source>
        <translation>unbenannter Header</translation>
    </message>
    <message>
        <source>likely include</source>
        <translation>wahrscheinliches Include</translation>
    </message>
    <message>
        <source>through hidden boxes</source>
        <translation>über verborgene Kästen</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>no box or file is named %1</source>
        <translation>kein Kasten und keine Datei heißt %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Probably added</source>
        <translation>Wahrscheinlich hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Probably removed</source>
        <translation>Wahrscheinlich entfernt</translation>
    </message>
    <message>
        <source>Shown on one side only; the other is cut off by Doxygen&apos;s node limit</source>
        <translation>Nur auf einer Seite zu sehen; die andere ist durch Doxygens Knotenlimit abgeschnitten</translation>
    </message>
    <message>
        <source>A header that the map does not name</source>
        <translation>Ein Header, den die Map nicht benennt</translation>
    </message>
    <message>
        <source>External: documented elsewhere</source>
        <translation>Extern: anderswo dokumentiert</translation>
    </message>
    <message>
        <source>Has no page in these docs</source>
        <translation>Hat in dieser Doku keine Seite</translation>
    </message>
    <message>
        <source>Truncated: Doxygen left out some of its edges</source>
        <translation>Gekürzt: Doxygen hat einige seiner Kanten ausgelassen</translation>
    </message>
    <message>
        <source>The picture does not fit this map: one of them is out of date.</source>
        <translation>Das Bild passt nicht zu dieser Map: Eines von beiden ist veraltet.</translation>
    </message>
    <message>
        <source>The picture beside this map cannot be read.</source>
        <translation>Das Bild neben dieser Map ist nicht lesbar.</translation>
    </message>
    <message>
        <source>No picture lies beside this map.</source>
        <translation>Neben dieser Map liegt kein Bild.</translation>
    </message>
    <message>
        <source>there is no display; use incmap-cli, or --export</source>
        <translation>es gibt kein Display; verwenden Sie incmap-cli oder --export</translation>
    </message>
    <message>
        <source>No known include leads to this box.</source>
        <translation>Kein bekanntes Include führt zu diesem Kasten.</translation>
    </message>
    <message>
        <source>Nothing would drop out: there is another way in.</source>
        <translation>Nichts fiele weg: Es gibt einen anderen Weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) would no longer include the root.</source>
        <translation>
            <numerusform>%n Datei würde die Wurzel nicht mehr einbinden.</numerusform>
            <numerusform>%n Dateien würden die Wurzel nicht mehr einbinden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) would drop out.</source>
        <translation>
            <numerusform>%n Header fiele weg.</numerusform>
            <numerusform>%n Header fielen weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 did not include %2:</source>
        <translation>Würde %1 nicht %2 einbinden:</translation>
    </message>
    <message>
        <source>This graph has no include whose cut would drop a header.</source>
        <translation>In diesem Graphen spart kein gestrichenes Include einen Header ein.</translation>
    </message>
    <message>
        <source>What a cut would save cannot be counted: not every include of this graph is known. Open the map in its docs folder, with its pages or pictures.</source>
        <translation>Die Einsparung lässt sich nicht zählen: Nicht jedes Include dieses Graphen ist bekannt. Öffnen Sie die Map in ihrem Doku-Ordner, mit Seiten oder Bildern.</translation>
    </message>
    <message>
        <source>Files that would stop including the root if one include were cut.</source>
        <translation>Dateien, die ohne ein bestimmtes Include die Wurzel nicht mehr einbinden würden.</translation>
    </message>
    <message>
        <source>Headers that would drop out if one include were cut.</source>
        <translation>Header, die ohne ein bestimmtes Include wegfielen.</translation>
    </message>
    <message>
        <source>The counts are estimates.</source>
        <translation>Die Zahlen sind geschätzt.</translation>
    </message>
    <message>
        <source>The known includes form no cycle.</source>
        <translation>Die bekannten Includes bilden keinen Zyklus.</translation>
    </message>
    <message numerus="yes">
        <source>Cycle of %Ln file(s)</source>
        <translation>
            <numerusform>Zyklus aus %Ln Datei</numerusform>
            <numerusform>Zyklus aus %Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>nicht gezeigt</translation>
    </message>
    <message>
        <source>not in this graph</source>
        <translation>nicht in diesem Graphen</translation>
    </message>
    <message>
        <source>the root of the graph</source>
        <translation>die Wurzel des Graphen</translation>
    </message>
    <message>
        <source>no includer is known</source>
        <translation>kein Einbinder bekannt</translation>
    </message>
    <message>
        <source>included by %1 and %2 more</source>
        <translation>eingebunden von %1 und %2 mehr</translation>
    </message>
    <message>
        <source>included by %1</source>
        <translation>eingebunden von %1</translation>
    </message>
    <message>
        <source>Filter files</source>
        <translation>Dateien filtern</translation>
    </message>
    <message>
        <source>Includes</source>
        <translation>Includes</translation>
    </message>
    <message>
        <source>Includers</source>
        <translation>Einbinder</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Sort by folder and name</source>
        <translation>Nach Ordner und Name sortieren</translation>
    </message>
    <message>
        <source>Direct includes</source>
        <translation>Direkte Includes</translation>
    </message>
    <message>
        <source>Transitive includes: all that the file brings in</source>
        <translation>Transitive Includes: alles, was die Datei hereinholt</translation>
    </message>
    <message>
        <source>Included by: the files that include it, directly or not</source>
        <translation>Eingebunden von: die Dateien, die sie direkt oder indirekt einbinden</translation>
    </message>
    <message>
        <source>No file matches the filter.</source>
        <translation>Keine Datei passt zum Filter.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>any</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Hide by pattern: *Layer.hpp, test/</source>
        <translation>Ausblenden: *Layer.hpp, test/</translation>
    </message>
    <message>
        <source>Hide by pattern</source>
        <translation>Nach Muster ausblenden</translation>
    </message>
    <message>
        <source>Show every box again</source>
        <translation>Wieder alle Kästen zeigen</translation>
    </message>
    <message>
        <source>This include is likely, not certain.</source>
        <translation>Dieses Include ist wahrscheinlich, nicht sicher.</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>In italics: likely, not certain.</source>
        <translation>Kursiv: wahrscheinlich, nicht sicher.</translation>
    </message>
    <message>
        <source>The includes of the graph that is shown appear here as a tree.</source>
        <translation>Die Includes des gezeigten Graphen erscheinen hier als Baum.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Includes before and after</source>
        <translation>Includes vorher und nachher</translation>
    </message>
    <message>
        <source>No includes of this file are known.</source>
        <translation>Von dieser Datei sind keine Includes bekannt.</translation>
    </message>
    <message>
        <source>Choose docs folder…</source>
        <translation>Doku-Ordner wählen…</translation>
    </message>
    <message>
        <source>Open in browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>This file is not in the earlier release, or not in its graph.</source>
        <translation>Diese Datei fehlt in der früheren Version oder in deren Graphen.</translation>
    </message>
    <message>
        <source>This header has no page: Doxygen did not find it, as with system headers.</source>
        <translation>Dieser Header hat keine Seite: Doxygen hat ihn nicht gefunden, wie bei System-Headern.</translation>
    </message>
    <message>
        <source>Select a header to read its page here.</source>
        <translation>Wählen Sie einen Header, um hier seine Seite zu lesen.</translation>
    </message>
    <message>
        <source>This header is external: its page is in other docs.</source>
        <translation>Dieser Header ist extern: Seine Seite steht in einer anderen Doku.</translation>
    </message>
    <message>
        <source>This page is not beside the patch.</source>
        <translation>Diese Seite liegt nicht neben dem Patch.</translation>
    </message>
    <message>
        <source>This page is not beside the map.</source>
        <translation>Diese Seite liegt nicht neben der Map.</translation>
    </message>
    <message>
        <source>This link leads out of the docs, and was not followed: %1</source>
        <translation>Dieser Link führt aus der Doku heraus und wurde nicht verfolgt: %1</translation>
    </message>
    <message>
        <source>Choose the docs folder</source>
        <translation>Doku-Ordner wählen</translation>
    </message>
    <message>
        <source>New cycles</source>
        <translation>Neue Zyklen</translation>
    </message>
    <message>
        <source>Broken cycles</source>
        <translation>Aufgelöste Zyklen</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Git revisions</source>
        <translation>Git-Revisionen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Choose a repository to list its tags, branches and commits.</source>
        <translation>Wählen Sie ein Repository, um seine Tags, Branches und Commits aufzulisten.</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Pick from the lists, or type any revision.</source>
        <translation>Wählen Sie aus den Listen oder geben Sie eine Revision ein.</translation>
    </message>
    <message>
        <source>Choose a release</source>
        <translation>Version wählen</translation>
    </message>
    <message>
        <source>%1 holds several releases. Choose one to open, or two to compare.</source>
        <translation>%1 enthält mehrere Versionen. Wählen Sie eine zum Öffnen oder zwei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a map, patch or archive</source>
        <translation>Map, Patch oder Archiv wählen</translation>
    </message>
    <message>
        <source>Maps, patches and archives</source>
        <translation>Maps, Patches und Archive</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>About Incmap</source>
        <translation>Über Incmap</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open from Clip&amp;board</source>
        <translation>Aus &amp;Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Copy Pa&amp;th</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Image</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>&amp;Voriger Treffer</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Drag, Shift+Wheel, Page Up, Page Down</source>
        <translation>Ziehen, Umschalt+Mausrad, Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Follow an edge</source>
        <translation>Einer Kante folgen</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Move along the rows</source>
        <translation>Entlang der Zeilen gehen</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Select the root</source>
        <translation>Wurzel auswählen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>Enter, double-click</source>
        <translation>Eingabe, Doppelklick</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vor</translation>
    </message>
    <message>
        <source>&amp;Go to File…</source>
        <translation>Gehe zu &amp;Datei…</translation>
    </message>
    <message>
        <source>Open in B&amp;rowser</source>
        <translation>Im &amp;Browser öffnen</translation>
    </message>
    <message>
        <source>Can&amp;vas</source>
        <translation>Zeichen&amp;fläche</translation>
    </message>
    <message>
        <source>&amp;Sidebar</source>
        <translation>Seite&amp;nleiste</translation>
    </message>
    <message>
        <source>&amp;Why Is It Included?</source>
        <translation>&amp;Warum eingebunden?</translation>
    </message>
    <message>
        <source>What Would a &amp;Cut Save?</source>
        <translation>Was spart das S&amp;treichen?</translation>
    </message>
    <message>
        <source>C&amp;ycles</source>
        <translation>Z&amp;yklen</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Incmap</source>
        <translation>Über &amp;Incmap</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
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
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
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
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Open &amp;Page</source>
        <translation>&amp;Seite öffnen</translation>
    </message>
    <message>
        <source>Open in &amp;Browser</source>
        <translation>Im &amp;Browser öffnen</translation>
    </message>
    <message>
        <source>&amp;Focus on It</source>
        <translation>&amp;Fokussieren</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>select this box, or show this file&apos;s graph</source>
        <translation>diesen Kasten auswählen oder den Graphen dieser Datei zeigen</translation>
    </message>
    <message>
        <source>save the window once it shows its content, and exit</source>
        <translation>das Fenster speichern, sobald es seinen Inhalt zeigt, und beenden</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>%1 ausgeblendet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Geöffnete Dokumente</translation>
    </message>
    <message>
        <source>Compare its two sides</source>
        <translation>Beide Seiten vergleichen</translation>
    </message>
    <message>
        <source>Follow them</source>
        <translation>Links folgen</translation>
    </message>
    <message>
        <source>&amp;Original</source>
        <translation>&amp;Original</translation>
    </message>
    <message>
        <source>&amp;Compact</source>
        <translation>&amp;Kompakt</translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation>&amp;Fokus</translation>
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
        <source>Fit to &amp;Window</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Tatsächliche Größe</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minikarte</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>The language changes the next time Incmap starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Incmap.</translation>
    </message>
    <message>
        <source>Original Pictu&amp;re</source>
        <translation>Original&amp;bild</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation>Seiten &amp;tauschen</translation>
    </message>
    <message>
        <source>&amp;Side by Side</source>
        <translation>Neben&amp;einander</translation>
    </message>
    <message>
        <source>Changes &amp;Only</source>
        <translation>N&amp;ur Änderungen</translation>
    </message>
    <message>
        <source>&amp;Previous Change</source>
        <translation>V&amp;orige Änderung</translation>
    </message>
    <message>
        <source>&amp;Next Change</source>
        <translation>&amp;Nächste Änderung</translation>
    </message>
    <message>
        <source>See what your headers include, and what changed between two releases.</source>
        <translation>Sehen Sie, was Ihre Header einbinden und was sich zwischen zwei Versionen geändert hat.</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Map</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Map name</source>
        <translation>Name der Map</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>A PNG, JPEG or GIF file to draw the boxes on.</source>
        <translation>Eine PNG-, JPEG- oder GIF-Datei, auf die die Kästen gezeichnet werden.</translation>
    </message>
    <message>
        <source>That is not a PNG, JPEG or GIF file.</source>
        <translation>Das ist keine PNG-, JPEG- oder GIF-Datei.</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif)</translation>
    </message>
    <message>
        <source>Replace in Links</source>
        <translation>In Links ersetzen</translation>
    </message>
    <message>
        <source>Links that would change</source>
        <translation>Links, die sich ändern würden</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Type the text to find in this map&apos;s links.</source>
        <translation>Geben Sie den Text ein, der in den Links dieser Map gesucht wird.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) will change.</source>
        <translation>
            <numerusform>%Ln Link wird geändert.</numerusform>
            <numerusform>%Ln Links werden geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>Reihen&amp;folge</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Copy &amp;Boxes</source>
        <translation>Kästen &amp;kopieren</translation>
    </message>
    <message>
        <source>Paste Bo&amp;xes</source>
        <translation>Kästen &amp;einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;First in the File</source>
        <translation>An den &amp;Anfang der Datei</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>L&amp;ater</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;Last in the File</source>
        <translation>Ans &amp;Ende der Datei</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Draw Include</source>
        <translation>Include</translation>
    </message>
    <message>
        <source>Replace in Lin&amp;ks…</source>
        <translation>In Links erset&amp;zen…</translation>
    </message>
    <message>
        <source>Lay Out with &amp;Graphviz…</source>
        <translation>Mit &amp;Graphviz anordnen…</translation>
    </message>
    <message>
        <source>Lay Out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Compare &amp;with Saved</source>
        <translation>Mit Gespeichertem verglei&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>%1 wird bearbeitet</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>Save asks for a file name</source>
        <translation>Speichern fragt nach einem Dateinamen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Remove Include</source>
        <translation>Include entfernen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Store Includes</source>
        <translation>Includes speichern</translation>
    </message>
    <message>
        <source>The picture will no longer match the map.</source>
        <translation>Das Bild wird nicht mehr zur Map passen.</translation>
    </message>
    <message>
        <source>Store Includes in the Map</source>
        <translation>Includes in der Map speichern</translation>
    </message>
    <message>
        <source>Includes cannot be changed here.</source>
        <translation>Includes lassen sich hier nicht ändern.</translation>
    </message>
    <message>
        <source>Graphviz is laying out the boxes…</source>
        <translation>Graphviz ordnet die Kästen an…</translation>
    </message>
    <message>
        <source>Drag to draw a box.</source>
        <translation>Ziehen Sie, um einen Kasten zu zeichnen.</translation>
    </message>
    <message>
        <source>Drag from a file to the header that it includes. Drag the same way again to remove the include.</source>
        <translation>Ziehen Sie von einer Datei zu dem Header, den sie einbindet. Erneutes Ziehen entfernt das Include.</translation>
    </message>
    <message>
        <source>This map has no boxes. Choose Draw Box, and drag.</source>
        <translation>Diese Map hat keine Kästen. Wählen Sie „Kasten“ und ziehen Sie.</translation>
    </message>
    <message>
        <source>Drag boxes or their handles; arrow keys nudge. Drag the background to select several, or with the middle button to pan.</source>
        <translation>Kästen oder Griffe ziehen; Pfeiltasten rücken. Hintergrund ziehen wählt mehrere, die mittlere Taste verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>The includes are still being read.</source>
        <translation>Die Includes werden noch gelesen.</translation>
    </message>
    <message>
        <source>No copy of your edits can be kept against a crash. Save soon.</source>
        <translation>Für den Fall eines Absturzes lässt sich keine Kopie Ihrer Änderungen anlegen. Speichern Sie bald.</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Add Include</source>
        <translation>Include hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>This graph was read from its picture. It has no map to edit.</source>
        <translation>Dieser Graph stammt aus seinem Bild. Er hat keine Map zum Bearbeiten.</translation>
    </message>
    <message>
        <source>This patch shows only part of the map. Open the map itself to edit it.</source>
        <translation>Dieser Patch zeigt nur einen Teil der Map. Öffnen Sie zum Bearbeiten die Map selbst.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Alt-Text</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>An include is selected.</source>
        <translation>Ein Include ist ausgewählt.</translation>
    </message>
    <message>
        <source>Select a box to change it.</source>
        <translation>Wählen Sie einen Kasten, um ihn zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) selected</source>
        <translation>
            <numerusform>%Ln Kasten ausgewählt</numerusform>
            <numerusform>%Ln Kästen ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Box %1 of %2</source>
        <translation>Kasten %1 von %2</translation>
    </message>
    <message>
        <source>Saved. Doxygen overwrites a map when its graph changes.</source>
        <translation>Gespeichert. Doxygen überschreibt eine Map, wenn sich ihr Graph ändert.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The file is as it was, and your edits are still here.</source>
        <translation>Die Datei ist unverändert, und Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>%1 was changed by someone else while you edited it.</source>
        <translation>%1 wurde während Ihrer Bearbeitung von anderer Seite geändert.</translation>
    </message>
    <message>
        <source>Save yours under another name, or replace the file and keep the other version beside it with the ending .orig.</source>
        <translation>Speichern Sie Ihre Fassung unter anderem Namen, oder ersetzen Sie die Datei und behalten Sie die andere Fassung daneben mit der Endung .orig.</translation>
    </message>
    <message>
        <source>Replace, Keep a Copy</source>
        <translation>Ersetzen, Kopie behalten</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save Map As</source>
        <translation>Map speichern unter</translation>
    </message>
    <message>
        <source>Maps (*.map *.map.gz);;All files (*)</source>
        <translation>Maps (*.map *.map.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Incmap stopped before your edits to %1 were saved.</source>
        <translation>Incmap wurde beendet, bevor Ihre Änderungen an %1 gespeichert waren.</translation>
    </message>
    <message>
        <source>Restoring opens them in the editor. Nothing is written until you save.</source>
        <translation>Das Wiederherstellen öffnet sie im Editor. Geschrieben wird erst beim Speichern.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>&amp;Edit Map</source>
        <translation>&amp;Map bearbeiten</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>&amp;Neue Map…</translation>
    </message>
    <message>
        <source>&amp;Cut Boxes</source>
        <translation>Kästen a&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Store Includes in the Map</source>
        <translation>&amp;Includes in der Map speichern</translation>
    </message>
    <message>
        <source>%1 (saved)</source>
        <translation>%1 (gespeichert)</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
    <message>
        <source>Wheel, Ctrl+Wheel</source>
        <translation>Mausrad, Strg+Mausrad</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>%1 changed, but the patch takes it for binary; give git or diff --text</source>
        <translation>%1 wurde geändert, gilt im Patch aber als binär; rufen Sie git oder diff mit --text auf</translation>
    </message>
    <message>
        <source>%1 is on one side only, and the patch leaves it out; give diff -N</source>
        <translation>%1 gibt es nur auf einer Seite und fehlt im Patch; rufen Sie diff mit -N auf</translation>
    </message>
    <message>
        <source>dead link</source>
        <translation>toter Link</translation>
    </message>
    <message>
        <source>Dead link: %1</source>
        <translation>Toter Link: %1</translation>
    </message>
    <message>
        <source>This link is dead: the docs have no such page. Choose Edit to mend it.</source>
        <translation>Dieser Link ist tot: Die Dokumentation hat keine solche Seite. Mit „Bearbeiten“ können Sie ihn reparieren.</translation>
    </message>
    <message>
        <source>Double-click one to open its map.</source>
        <translation>Ein Doppelklick öffnet die Map.</translation>
    </message>
    <message>
        <source>Check of %1</source>
        <translation>Prüfung von %1</translation>
    </message>
    <message>
        <source>If one archive or folder holds both releases, give it twice.</source>
        <translation>Enthält ein Archiv oder Ordner beide Versionen, geben Sie es zweimal an.</translation>
    </message>
    <message>
        <source>%1 holds several releases. Choose the one for %2.</source>
        <translation>%1 enthält mehrere Versionen. Wählen Sie die für „%2“.</translation>
    </message>
    <message>
        <source>Chec&amp;k All Maps…</source>
        <translation>&amp;Alle Maps prüfen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead link(s)</source>
        <translation>
            <numerusform>%Ln toter Link</numerusform>
            <numerusform>%Ln tote Links</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this tab</source>
        <translation>Diesen Tab schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) probably added</source>
        <translation>
            <numerusform>%n Einbinder wahrscheinlich hinzugefügt</numerusform>
            <numerusform>%n Einbinder wahrscheinlich hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) probably removed</source>
        <translation>
            <numerusform>%n Einbinder wahrscheinlich entfernt</numerusform>
            <numerusform>%n Einbinder wahrscheinlich entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) added</source>
        <translation>
            <numerusform>%n Einbinder hinzugefügt</numerusform>
            <numerusform>%n Einbinder hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) removed</source>
        <translation>
            <numerusform>%n Einbinder entfernt</numerusform>
            <numerusform>%n Einbinder entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture leaves out %Ln box(es).</source>
        <translation>
            <numerusform>Das Bild lässt %Ln Kasten aus.</numerusform>
            <numerusform>Das Bild lässt %Ln Kästen aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them can also be reached another way.</source>
        <translation>
            <numerusform>%n davon ist auch auf anderem Weg erreichbar.</numerusform>
            <numerusform>%n davon sind auch auf anderem Weg erreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file includes nothing.</source>
        <translation>Diese Datei bindet nichts ein.</translation>
    </message>
    <message>
        <source>this graph and the pages disagree on whether %1 includes %2, so that is only likely</source>
        <translation>dieser Graph und die Seiten widersprechen sich darin, ob %2 von %1 eingebunden wird; das ist daher nur wahrscheinlich</translation>
    </message>
    <message>
        <source>this holds the pages of several runs of Doxygen, with different extensions, and nothing says which is the latest</source>
        <translation>dies enthält Seiten mehrerer Doxygen-Läufe mit verschiedenen Endungen, und nichts sagt, welcher der letzte ist</translation>
    </message>
    <message numerus="yes">
        <source>this and %n more page(s) are in the list of files, but missing</source>
        <translation>
            <numerusform>diese und %n weitere Seite stehen in der Dateiliste, fehlen aber</numerusform>
            <numerusform>diese und %n weitere Seiten stehen in der Dateiliste, fehlen aber</numerusform>
        </translation>
    </message>
    <message>
        <source>this page is in the list of files, but missing</source>
        <translation>diese Seite steht in der Dateiliste, fehlt aber</translation>
    </message>
    <message numerus="yes">
        <source>ignored %n file(s) like this one, left over from an earlier run of Doxygen; &quot;incmap-cli check&quot; lists them</source>
        <translation>
            <numerusform>%n Datei wie diese ignoriert, übrig von einem früheren Doxygen-Lauf; &quot;incmap-cli check&quot; nennt sie</numerusform>
            <numerusform>%n Dateien wie diese ignoriert, übrig von einem früheren Doxygen-Lauf; &quot;incmap-cli check&quot; nennt sie</numerusform>
        </translation>
    </message>
    <message>
        <source>this is left over from an earlier run of Doxygen: no page shows it</source>
        <translation>dies ist von einem früheren Doxygen-Lauf übrig: keine Seite zeigt es</translation>
    </message>
    <message>
        <source>this backup is damaged, or from a later version of Incmap</source>
        <translation>diese Sicherung ist beschädigt oder stammt von einer neueren Version von Incmap</translation>
    </message>
    <message>
        <source>the picture beside this map was drawn for another layout</source>
        <translation>das Bild neben dieser Map wurde für ein anderes Layout gezeichnet</translation>
    </message>
    <message>
        <source>these docs have no maps; Doxygen writes them with HAVE_DOT=YES</source>
        <translation>diese Doku hat keine Maps; Doxygen schreibt sie mit HAVE_DOT=YES</translation>
    </message>
    <message>
        <source>these docs hold no include data. Run Doxygen again with EXTRACT_ALL=YES and SHOW_INCLUDE_FILES=YES, or with SOURCE_BROWSER=YES</source>
        <translation>diese Doku enthält keine Include-Daten. Führen Sie Doxygen erneut mit EXTRACT_ALL=YES und SHOW_INCLUDE_FILES=YES aus, oder mit SOURCE_BROWSER=YES</translation>
    </message>
    <message>
        <source>this repository belongs to another user; git&apos;s setting safe.directory can allow it</source>
        <translation>dieses Repository gehört einem anderen Benutzer; die git-Einstellung safe.directory kann es erlauben</translation>
    </message>
    <message>
        <source>libgit2 cannot read this repository: %1</source>
        <translation>libgit2 kann dieses Repository nicht lesen: %1</translation>
    </message>
    <message>
        <source>this repository uses SHA-256, which libgit2 cannot read; open a checkout, or the output of &quot;git archive&quot;</source>
        <translation>dieses Repository nutzt SHA-256, was libgit2 nicht lesen kann; öffnen Sie einen Checkout oder die Ausgabe von &quot;git archive&quot;</translation>
    </message>
    <message>
        <source>cannot be compressed: %1</source>
        <translation>kann nicht komprimiert werden: %1</translation>
    </message>
    <message>
        <source>this SVG has lost the titles that say what its edges join</source>
        <translation>diesem SVG fehlen die Titel, die sagen, was seine Kanten verbinden</translation>
    </message>
    <message>
        <source>Includes that an #if switched</source>
        <translation>Includes, die ein #if umgeschaltet hat</translation>
    </message>
    <message>
        <source>Not known: the graph of %1 does not show %2.</source>
        <translation>Nicht bekannt: Der Graph von %1 zeigt %2 nicht.</translation>
    </message>
    <message>
        <source>Doxygen skipped an #include of it under the condition %1.</source>
        <translation>Doxygen hat ein #include davon unter der Bedingung %1 übersprungen.</translation>
    </message>
    <message>
        <source>Doxygen skipped an #include of it.</source>
        <translation>Doxygen hat ein #include davon übersprungen.</translation>
    </message>
    <message>
        <source>Name the includer with --from.</source>
        <translation>Nennen Sie die einbindende Datei mit --from.</translation>
    </message>
    <message>
        <source>Open the docs themselves to settle it.</source>
        <translation>Öffnen Sie die Doku selbst, um es zu klären.</translation>
    </message>
    <message>
        <source>Docs made with EXTRACT_ALL=YES, and with INCLUDE_PATH set, would settle it.</source>
        <translation>Eine Doku mit EXTRACT_ALL=YES und gesetztem INCLUDE_PATH würde es klären.</translation>
    </message>
    <message>
        <source>Open the map in its docs folder, with the pages, for exact includes.</source>
        <translation>Öffnen Sie die Map in ihrem Doku-Ordner, mit den Seiten, für genaue Includes.</translation>
    </message>
    <message>
        <source>The pages of docs made with EXTRACT_ALL=YES would settle it.</source>
        <translation>Die Seiten einer Doku mit EXTRACT_ALL=YES würden es klären.</translation>
    </message>
    <message>
        <source>The graph may go on past %1.</source>
        <translation>Der Graph kann hinter %1 weitergehen.</translation>
    </message>
    <message>
        <source>The docs do not say which file is meant by %1.</source>
        <translation>Die Doku sagt nicht, welche Datei mit %1 gemeint ist.</translation>
    </message>
    <message>
        <source>Some includes of this graph are only likely.</source>
        <translation>Einige Includes dieses Graphen sind nur wahrscheinlich.</translation>
    </message>
    <message>
        <source>Doxygen may have cut this graph at its node limit.</source>
        <translation>Doxygen kann diesen Graphen an seiner Knotengrenze gekürzt haben.</translation>
    </message>
    <message>
        <source>Some boxes of this graph have no name.</source>
        <translation>Einige Kästen dieses Graphen haben keinen Namen.</translation>
    </message>
    <message>
        <source>This graph shows only documented files that include its root.</source>
        <translation>Dieser Graph zeigt nur dokumentierte Dateien, die seine Wurzel einbinden.</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n Ordner</numerusform>
            <numerusform>%n Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outside header(s)</source>
        <translation>
            <numerusform>%n fremder Header</numerusform>
            <numerusform>%n fremde Header</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s)</source>
        <translation>
            <numerusform>%n Include</numerusform>
            <numerusform>%n Includes</numerusform>
        </translation>
    </message>
    <message>
        <source>Every include is certain.</source>
        <translation>Jedes Include ist sicher.</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 bindet sich selbst ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) show on one side only, because of Doxygen&apos;s limits or settings.</source>
        <translation>
            <numerusform>%n Kasten erscheint nur auf einer Seite, wegen Doxygens Grenzen oder Einstellungen.</numerusform>
            <numerusform>%n Kästen erscheinen nur auf einer Seite, wegen Doxygens Grenzen oder Einstellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (switched on)</source>
        <translation>%1 (eingeschaltet)</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1 (ausgeschaltet)</translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) switched on</source>
        <translation>
            <numerusform>%n Include eingeschaltet</numerusform>
            <numerusform>%n Includes eingeschaltet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) switched off</source>
        <translation>
            <numerusform>%n Include ausgeschaltet</numerusform>
            <numerusform>%n Includes ausgeschaltet</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the include graph of the whole project.</source>
        <translation>Gibt den Include-Graphen des ganzen Projekts aus.</translation>
    </message>
    <message>
        <source>Find dead links, faulty areas and leftovers. Exits 1 if there are any.</source>
        <translation>Findet tote Links, fehlerhafte Bereiche und Überreste. Exit-Code 1, wenn es welche gibt.</translation>
    </message>
    <message>
        <source>one of those above, with its operands</source>
        <translation>einer der obigen, mit seinen Operanden</translation>
    </message>
    <message>
        <source>the form of the output; text by default</source>
        <translation>die Form der Ausgabe; standardmäßig text</translation>
    </message>
    <message>
        <source>fold the graph to the folders that lie this deep</source>
        <translation>den Graphen auf die Ordner dieser Tiefe zusammenfassen</translation>
    </message>
    <message>
        <source>with new-cycle, exit 1 only for a new cycle</source>
        <translation>mit new-cycle nur bei einem neuen Zyklus Exit-Code 1</translation>
    </message>
    <message>
        <source>the file to ask about; for relink, the text to replace</source>
        <translation>die Datei, um die es geht; bei relink der zu ersetzende Text</translation>
    </message>
    <message>
        <source>the text to put in its place</source>
        <translation>der Text, der an seine Stelle tritt</translation>
    </message>
    <message>
        <source>change the files</source>
        <translation>die Dateien ändern</translation>
    </message>
    <message>
        <source>--depth must be a whole number from 1</source>
        <translation>--depth muss eine ganze Zahl ab 1 sein</translation>
    </message>
    <message>
        <source>these files were changed, and could not be put back</source>
        <translation>diese Dateien wurden geändert und ließen sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>No includer of this file is known.</source>
        <translation>Es ist keine Datei bekannt, die diese einbindet.</translation>
    </message>
    <message numerus="yes">
        <source>This is the map as Doxygen drew it. The other layouts show %Ln more box(es).</source>
        <translation>
            <numerusform>Dies ist die Map, wie Doxygen sie gezeichnet hat. Die anderen Layouts zeigen %Ln weiteren Kasten.</numerusform>
            <numerusform>Dies ist die Map, wie Doxygen sie gezeichnet hat. Die anderen Layouts zeigen %Ln weitere Kästen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Teil %1 von %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Doxygen drew no map of this graph, so there is none to edit.</source>
        <translation>Doxygen hat für diesen Graphen keine Map gezeichnet; es gibt also keine zu bearbeiten.</translation>
    </message>
    <message>
        <source>A backup of unsaved edits cannot be restored.</source>
        <translation>Eine Sicherung ungespeicherter Änderungen lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>This release has no include cycle.</source>
        <translation>Diese Version hat keinen Include-Zyklus.</translation>
    </message>
    <message>
        <source>the name must end in an image format, such as .png</source>
        <translation>der Name muss auf ein Bildformat enden, etwa .png</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>It includes no other file of this graph directly.</source>
        <translation>Sie bindet keine andere Datei dieses Graphen direkt ein.</translation>
    </message>
    <message>
        <source>No other file of this graph includes it directly.</source>
        <translation>Keine andere Datei dieses Graphen bindet sie direkt ein.</translation>
    </message>
    <message>
        <source>this is not a page that Doxygen wrote</source>
        <translation>dies ist keine von Doxygen geschriebene Seite</translation>
    </message>
    <message>
        <source>Its own includes changed</source>
        <translation>Ihre eigenen Includes haben sich geändert</translation>
    </message>
    <message>
        <source>Its own includes probably changed</source>
        <translation>Ihre eigenen Includes haben sich wahrscheinlich geändert</translation>
    </message>
    <message>
        <source>every include is certain</source>
        <translation>jedes Include ist sicher</translation>
    </message>
    <message>
        <source>the includes shown are certain, but there may be more</source>
        <translation>die gezeigten Includes sind sicher, es kann aber weitere geben</translation>
    </message>
    <message numerus="yes">
        <source>Adds %n includer(s)</source>
        <translation>
            <numerusform>Fügt %n einbindende Datei hinzu</numerusform>
            <numerusform>Fügt %n einbindende Dateien hinzu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n includer(s)</source>
        <translation>
            <numerusform>Nimmt %n einbindende Datei weg</numerusform>
            <numerusform>Nimmt %n einbindende Dateien weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings in %n header(s)</source>
        <translation>
            <numerusform>Bringt %n Header mit</numerusform>
            <numerusform>Bringt %n Header mit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n header(s)</source>
        <translation>
            <numerusform>Nimmt %n Header weg</numerusform>
            <numerusform>Nimmt %n Header weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %n come(s) no other way</source>
        <translation>
            <numerusform>%1; %n kommt auf keinem anderen Weg</numerusform>
            <numerusform>%1; %n kommen auf keinem anderen Weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new include %1 leads to %n of the added files.</source>
        <translation>
            <numerusform>Das neue Include %1 führt zu %n der hinzugefügten Dateien.</numerusform>
            <numerusform>Das neue Include %1 führt zu %n der hinzugefügten Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The removed include %1 led to %n of the removed files.</source>
        <translation>
            <numerusform>Das entfernte Include %1 führte zu %n der entfernten Dateien.</numerusform>
            <numerusform>Das entfernte Include %1 führte zu %n der entfernten Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the map differs only in its layout.</source>
        <translation>Der Rest der Map unterscheidet sich nur in der Anordnung.</translation>
    </message>
    <message>
        <source>Arrows are laid out for up to %L1 boxes, so this graph is packed in rows.</source>
        <translation>Pfeile werden für bis zu %L1 Kästen angeordnet, daher steht dieser Graph in Zeilen.</translation>
    </message>
    <message>
        <source>What includes %1</source>
        <translation>Wovon %1 eingebunden wird</translation>
    </message>
    <message>
        <source>What %1 includes</source>
        <translation>Includes von %1</translation>
    </message>
    <message>
        <source>%1 x %2 pixels is too large for an image; use SVG or PDF</source>
        <translation>%1 x %2 Pixel sind zu groß für ein Bild; verwenden Sie SVG oder PDF</translation>
    </message>
    <message>
        <source>Click to show all %1</source>
        <translation>Klicken, um alle %1 zu zeigen</translation>
    </message>
    <message>
        <source>its own includes changed</source>
        <translation>eigene Includes geändert</translation>
    </message>
    <message>
        <source>other folders</source>
        <translation>andere Ordner</translation>
    </message>
    <message>
        <source>outside header</source>
        <translation>fremder Header</translation>
    </message>
    <message>
        <source>in other docs</source>
        <translation>in anderer Doku</translation>
    </message>
    <message>
        <source>cut short by Doxygen</source>
        <translation>von Doxygen gekürzt</translation>
    </message>
    <message>
        <source>direct includer</source>
        <translation>bindet direkt ein</translation>
    </message>
    <message>
        <source>direct include</source>
        <translation>direktes Include</translation>
    </message>
    <message>
        <source>closes a cycle</source>
        <translation>schließt einen Zyklus</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s) that the map does not name</source>
        <translation>
            <numerusform>%Ln fremder Header, den die Map nicht benennt</numerusform>
            <numerusform>%Ln fremde Header, die die Map nicht benennt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s): %1</source>
        <translation>
            <numerusform>%Ln fremder Header: %1</numerusform>
            <numerusform>%Ln fremde Header: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Sna&amp;p to Other Boxes</source>
        <translation>An anderen Kästen einras&amp;ten</translation>
    </message>
    <message>
        <source>Show the Picture</source>
        <translation>Bild zeigen</translation>
    </message>
    <message>
        <source>With edits that are not saved.</source>
        <translation>Mit nicht gespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>An unnamed header</source>
        <translation>Ein unbenannter Header</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>Cutting its %Ln include(s) in this graph drops %1 of %2 includers.</source>
        <translation>
            <numerusform>Ohne ihr %Ln Include in diesem Graphen entfallen %1 von %2 einbindenden Dateien.</numerusform>
            <numerusform>Ohne ihre %Ln Includes in diesem Graphen entfallen %1 von %2 einbindenden Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cutting the %Ln include(s) of it drops %1 of %2 headers.</source>
        <translation>
            <numerusform>Ohne das %Ln Include dieser Datei entfallen %1 von %2 Headern.</numerusform>
            <numerusform>Ohne die %Ln Includes dieser Datei entfallen %1 von %2 Headern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why it includes %1</source>
        <translation>Warum sie %1 einbindet</translation>
    </message>
    <message>
        <source>Why it included %1</source>
        <translation>Warum sie %1 einband</translation>
    </message>
    <message>
        <source>Why %1 includes it</source>
        <translation>Warum %1 sie einbindet</translation>
    </message>
    <message>
        <source>Why %1 included it</source>
        <translation>Warum %1 sie einband</translation>
    </message>
    <message>
        <source>Also directly</source>
        <translation>Auch direkt</translation>
    </message>
    <message>
        <source>Also through %1</source>
        <translation>Auch über %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to light this chain</source>
        <translation>Klicken, um diese Kette hervorzuheben</translation>
    </message>
    <message>
        <source>in another graph</source>
        <translation>in einem anderen Graphen</translation>
    </message>
    <message>
        <source>Cycles that it is on</source>
        <translation>Zyklen mit dieser Datei</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne sie</translation>
    </message>
    <message>
        <source>Includes that bring in most</source>
        <translation>Includes, die am meisten mitbringen</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>header(s) pulled in</source>
        <translation>
            <numerusform>Header eingebunden</numerusform>
            <numerusform>Header eingebunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw what it includes</source>
        <translation>Zeichnen, was sie einbindet</translation>
    </message>
    <message>
        <source>Draw what includes it</source>
        <translation>Zeichnen, wovon sie eingebunden wird</translation>
    </message>
    <message>
        <source>Included by</source>
        <translation>Eingebunden von</translation>
    </message>
    <message>
        <source>Doxygen&apos;s maps do not name headers that have no page, such as system headers.</source>
        <translation>Die Maps von Doxygen benennen keine Header ohne Seite, etwa System-Header.</translation>
    </message>
    <message>
        <source>Select a box to see what is known about it.</source>
        <translation>Wählen Sie einen Kasten, um zu sehen, was über ihn bekannt ist.</translation>
    </message>
    <message>
        <source>Pulls in</source>
        <translation>Bindet ein</translation>
    </message>
    <message>
        <source>The include %1 is new.</source>
        <translation>Das Include %1 ist neu.</translation>
    </message>
    <message>
        <source>The include %1 is gone.</source>
        <translation>Das Include %1 ist entfallen.</translation>
    </message>
    <message>
        <source>Cut off on one side</source>
        <translation>Auf einer Seite abgeschnitten</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>&amp;Before</source>
        <translation>Vo&amp;rher</translation>
    </message>
    <message>
        <source>Bot&amp;h</source>
        <translation>&amp;Beide</translation>
    </message>
    <message>
        <source>&amp;After</source>
        <translation>Nac&amp;hher</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Draw What It Inc&amp;ludes</source>
        <translation>Ihre Inc&amp;ludes zeichnen</translation>
    </message>
    <message>
        <source>Draw What &amp;Includes It</source>
        <translation>E&amp;inbindende Dateien zeichnen</translation>
    </message>
    <message>
        <source>&amp;Turn the Graph Round</source>
        <translation>Graph &amp;umkehren</translation>
    </message>
    <message>
        <source>Switch between what this file includes and what includes it (Ctrl+Shift+I)</source>
        <translation>Zwischen den Includes dieser Datei und den einbindenden Dateien wechseln (Strg+Umschalt+I)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>Det&amp;ails</translation>
    </message>
    <message>
        <source>Open or close a stack</source>
        <translation>Einen Stapel öffnen oder schließen</translation>
    </message>
    <message>
        <source>Click, Space</source>
        <translation>Klick, Leertaste</translation>
    </message>
    <message>
        <source>Draw the header&apos;s own graph</source>
        <translation>Den eigenen Graphen des Headers zeichnen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>In this graph</source>
        <translation>In diesem Graphen</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Andere Dateien</translation>
    </message>
    <message>
        <source>structure, original, focus or compact</source>
        <translation>structure, original, focus oder compact</translation>
    </message>
    <message>
        <source>--layout must be structure, original, focus or compact</source>
        <translation>--layout muss structure, original, focus oder compact sein</translation>
    </message>
    <message numerus="yes">
        <source>Included by %1 file(s)</source>
        <translation>
            <numerusform>Eingebunden von %1 Datei</numerusform>
            <numerusform>Eingebunden von %1 Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulls in %1 header(s)</source>
        <translation>
            <numerusform>Bindet %1 Header ein</numerusform>
            <numerusform>Bindet %1 Header ein</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of them outside the project</source>
        <translation>%1, davon %2 außerhalb des Projekts</translation>
    </message>
    <message>
        <source>point at a box to see its arrows</source>
        <translation>zeigen Sie auf einen Kasten, um seine Pfeile zu sehen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>S&amp;tructure</source>
        <translation>Str&amp;uktur</translation>
    </message>
    <message>
        <source>The includes as arrows, laid out to fit</source>
        <translation>Die Includes als Pfeile, passend angeordnet</translation>
    </message>
    <message>
        <source>The map as Doxygen drew it</source>
        <translation>Die Map, wie Doxygen sie gezeichnet hat</translation>
    </message>
    <message>
        <source>Only the selected box, its includes and the ways to it</source>
        <translation>Nur der gewählte Kasten, seine Includes und die Wege zu ihm</translation>
    </message>
    <message>
        <source>Every name in rows; point at one for its arrows</source>
        <translation>Alle Namen in Zeilen; zeigen Sie auf einen für seine Pfeile</translation>
    </message>
    <message>
        <source>&amp;Sidebar with the Files</source>
        <translation>Se&amp;itenleiste mit den Dateien</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Seite&amp;nbereich</translation>
    </message>
    <message>
        <source>Filter &amp;Boxes</source>
        <translation>Kästen filte&amp;rn</translation>
    </message>
    <message>
        <source>Colour by Fol&amp;der</source>
        <translation>Na&amp;ch Ordner färben</translation>
    </message>
    <message>
        <source>Doxygen docs</source>
        <translation>Doxygen-Doku</translation>
    </message>
    <message>
        <source>One include map</source>
        <translation>Eine Include-Map</translation>
    </message>
    <message>
        <source>A file such as Graph_8cpp__incl.map, or a Doxygen page</source>
        <translation>Eine Datei wie Graph_8cpp__incl.map oder eine Doxygen-Seite</translation>
    </message>
    <message>
        <source>A patch</source>
        <translation>Ein Patch</translation>
    </message>
    <message>
        <source>The output of git diff on such maps</source>
        <translation>Die Ausgabe von git diff für solche Maps</translation>
    </message>
    <message>
        <source>Two releases</source>
        <translation>Zwei Releases</translation>
    </message>
    <message>
        <source>You can also drop any of these here. Drop two to compare them.</source>
        <translation>Sie können all das auch hier ablegen. Legen Sie zwei ab, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>%1, in full</source>
        <translation>%1, vollständig</translation>
    </message>
    <message>
        <source>New against the layering</source>
        <translation>Neu gegen die Schichtung</translation>
    </message>
    <message>
        <source>May break code that upgrades</source>
        <translation>Kann beim Umstieg Code brechen</translation>
    </message>
    <message>
        <source>Boxes count the files added (+), removed (−) and edited (~), and arrows the includes. Only the largest changes are drawn. A red arrow runs against the layering.</source>
        <translation>Kästen zählen die hinzugefügten (+), entfernten (−) und geänderten (~) Dateien, Pfeile die Includes. Nur die größten Änderungen sind gezeichnet. Ein roter Pfeil läuft gegen die Schichtung.</translation>
    </message>
    <message numerus="yes">
        <source>of all %1 includes, %n are only likely</source>
        <translation>
            <numerusform>von allen %1 Includes ist %n nur wahrscheinlich</numerusform>
            <numerusform>von allen %1 Includes sind %n nur wahrscheinlich</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, as another changed include does too</source>
        <translation>%1, wie auch ein anderes geändertes Include</translation>
    </message>
    <message numerus="yes">
        <source>%1; %n had no other way in</source>
        <translation>
            <numerusform>%1; %n hatte keinen anderen Weg herein</numerusform>
            <numerusform>%1; %n hatten keinen anderen Weg herein</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another removed include led to %n of them too.</source>
        <translation>
            <numerusform>Auch ein anderes entferntes Include führte zu %n davon.</numerusform>
            <numerusform>Auch ein anderes entferntes Include führte zu %n davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>now includes %1</source>
        <translation>bindet jetzt %1 ein</translation>
    </message>
    <message>
        <source>no longer includes %1</source>
        <translation>bindet %1 nicht mehr ein</translation>
    </message>
    <message>
        <source>Files at the top</source>
        <translation>Dateien der obersten Ebene</translation>
    </message>
    <message>
        <source>Files in %1</source>
        <translation>Dateien in %1</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>Verschoben von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with changed includes</source>
        <translation>
            <numerusform>%n Datei mit geänderten Includes</numerusform>
            <numerusform>%n Dateien mit geänderten Includes</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the layering: most includes between these folders run the other way.</source>
        <translation>Gegen die Schichtung: Die meisten Includes zwischen diesen Ordnern laufen andersherum.</translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) from %1 to %2</source>
        <translation>
            <numerusform>%n Include von %1 nach %2</numerusform>
            <numerusform>%n Includes von %1 nach %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 added, %3 removed</source>
        <translation>%1: %2 hinzugefügt, %3 entfernt</translation>
    </message>
    <message>
        <source>Where a chain of arrows already leads to a header, the direct include is not drawn.</source>
        <translation>Wo schon eine Kette von Pfeilen zu einem Header führt, ist das direkte Include nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Click here, or press Space, to close</source>
        <translation>Zum Schließen hier klicken oder die Leertaste drücken</translation>
    </message>
    <message>
        <source>A cell counts the includes from its row to its column.</source>
        <translation>Eine Zelle zählt die Includes von ihrer Zeile zu ihrer Spalte.</translation>
    </message>
    <message>
        <source>files whose includes changed</source>
        <translation>Dateien mit geänderten Includes</translation>
    </message>
    <message>
        <source>includes against the layering</source>
        <translation>Includes gegen die Schichtung</translation>
    </message>
    <message>
        <source>stack of several files</source>
        <translation>Stapel mehrerer Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gained or lost an includer</source>
        <translation>
            <numerusform>bei %Ln kam oder ging eine einbindende Datei</numerusform>
            <numerusform>bei %Ln kam oder ging eine einbindende Datei</numerusform>
        </translation>
    </message>
    <message>
        <source>So far this map file holds only boxes. Store the includes that you see in it, and then you can draw more.</source>
        <translation>Diese Map-Datei enthält bisher nur Kästen. Speichern Sie die sichtbaren Includes darin, dann können Sie weitere zeichnen.</translation>
    </message>
    <message>
        <source>Headers that would drop out if one of its own includes were cut:</source>
        <translation>Header, die ohne eines ihrer eigenen Includes entfielen:</translation>
    </message>
    <message>
        <source>This graph has no include cycle.</source>
        <translation>Dieser Graph hat keinen Include-Zyklus.</translation>
    </message>
    <message>
        <source>Click the entry again to see it in its graph.</source>
        <translation>Klicken Sie den Eintrag erneut an, um ihn in seinem Graphen zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>file(s) depend on it</source>
        <translation>
            <numerusform>Datei hängt von ihr ab</numerusform>
            <numerusform>Dateien hängen von ihr ab</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide outside headers</source>
        <translation>Fremde Header ausblenden</translation>
    </message>
    <message>
        <source>Edited files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed. Open a folder to see fewer at a time.</source>
        <translation>Nur die ersten %L1 sind aufgeführt. Öffnen Sie einen Ordner, um weniger auf einmal zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln includer(s)</source>
        <translation>
            <numerusform>%Ln einbindende Datei</numerusform>
            <numerusform>%Ln einbindende Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Most included headers</source>
        <translation>Am häufigsten eingebundene Header</translation>
    </message>
    <message>
        <source>Includes files in</source>
        <translation>Bindet Dateien ein aus</translation>
    </message>
    <message>
        <source>Included by files in</source>
        <translation>Eingebunden von Dateien in</translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>Datei</numerusform>
            <numerusform>Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include(s) among them</source>
        <translation>
            <numerusform>Include untereinander</numerusform>
            <numerusform>Includes untereinander</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Dateien mit Änderungen</translation>
    </message>
    <message>
        <source>No known include leads this way.</source>
        <translation>Kein bekanntes Include führt in diese Richtung.</translation>
    </message>
    <message>
        <source>Open this folder</source>
        <translation>Diesen Ordner öffnen</translation>
    </message>
    <message>
        <source>Close this folder</source>
        <translation>Diesen Ordner schließen</translation>
    </message>
    <message>
        <source>Show only this and its neighbours</source>
        <translation>Nur dies und seine Nachbarn zeigen</translation>
    </message>
    <message>
        <source>Hide this</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show all folders</source>
        <translation>Alle Ordner zeigen</translation>
    </message>
    <message>
        <source>includes %1</source>
        <translation>bindet %1 ein</translation>
    </message>
    <message>
        <source>Against the layering</source>
        <translation>Gegen die Schichtung</translation>
    </message>
    <message>
        <source>No new include runs against the order of the folders.</source>
        <translation>Kein neues Include läuft gegen die Reihenfolge der Ordner.</translation>
    </message>
    <message>
        <source>No known include runs against the order of the folders.</source>
        <translation>Kein bekanntes Include läuft gegen die Reihenfolge der Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>%1 file(s)</source>
        <translation>
            <numerusform>%1 Datei</numerusform>
            <numerusform>%1 Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 and its neighbours are shown.</source>
        <translation>Nur %1 und seine Nachbarn werden gezeigt.</translation>
    </message>
    <message>
        <source>Hidden: %1.</source>
        <translation>Ausgeblendet: %1.</translation>
    </message>
    <message numerus="yes">
        <source>include(s) changed</source>
        <translation>
            <numerusform>Include geändert</numerusform>
            <numerusform>Includes geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>files; %Ln moved</source>
        <translation>
            <numerusform>Dateien; %Ln verschoben</numerusform>
            <numerusform>Dateien; %Ln verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>files added or removed</source>
        <translation>Dateien neu oder entfernt</translation>
    </message>
    <message>
        <source>Edits with the widest effect</source>
        <translation>Änderungen mit der größten Wirkung</translation>
    </message>
    <message>
        <source>Headers gained and lost, summed over all files</source>
        <translation>Gewonnene und verlorene Header, über alle Dateien summiert</translation>
    </message>
    <message>
        <source>Headers gained and lost, as far as the includes are known</source>
        <translation>Gewonnene und verlorene Header, soweit die Includes bekannt sind</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dropped %2</source>
        <translation>%1 auf %2 verzichtet</translation>
    </message>
    <message>
        <source>%1, among other edits</source>
        <translation>%1, neben anderen Änderungen</translation>
    </message>
    <message>
        <source>Every public header is still there, and brings in all that it did.</source>
        <translation>Jeder öffentliche Header ist noch da und bringt alles mit wie zuvor.</translation>
    </message>
    <message>
        <source>Public headers that are gone or have moved:</source>
        <translation>Öffentliche Header, die entfallen oder verschoben sind:</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moved</source>
        <translation>
            <numerusform>%Ln verschoben</numerusform>
            <numerusform>%Ln verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Double-click to draw its graph</source>
        <translation>Doppelklicken, um ihren Graphen zu zeichnen</translation>
    </message>
    <message>
        <source>Double-click to close</source>
        <translation>Zum Schließen doppelklicken</translation>
    </message>
    <message>
        <source>Double-click to open</source>
        <translation>Zum Öffnen doppelklicken</translation>
    </message>
    <message>
        <source>Click to list them</source>
        <translation>Klicken, um sie aufzulisten</translation>
    </message>
    <message>
        <source>The includes of %1</source>
        <translation>Die Includes von %1</translation>
    </message>
    <message>
        <source>Only those that changed</source>
        <translation>Nur geänderte</translation>
    </message>
    <message>
        <source>Sort by path</source>
        <translation>Nach Pfad sortieren</translation>
    </message>
    <message>
        <source>How many came (+) and went (−) since the earlier release</source>
        <translation>Wie viele seit dem früheren Release kamen (+) und gingen (−)</translation>
    </message>
    <message>
        <source>Copy S&amp;ummary</source>
        <translation>&amp;Zusammenfassung kopieren</translation>
    </message>
    <message>
        <source>The summary is on the clipboard, as Markdown.</source>
        <translation>Die Zusammenfassung liegt als Markdown in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Wh&amp;ole Release</source>
        <translation>Ganzes &amp;Release</translation>
    </message>
    <message>
        <source>Open or close a folder</source>
        <translation>Einen Ordner öffnen oder schließen</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>there is no picture to export; name a file with --select, or choose --view overview or matrix</source>
        <translation>es gibt kein Bild zum Exportieren; nennen Sie eine Datei mit --select oder wählen Sie --view overview oder matrix</translation>
    </message>
    <message>
        <source>double-click a folder to open it; select a box to see all its arrows; click an arrow to list its includes</source>
        <translation>ein Doppelklick öffnet einen Ordner; ein gewählter Kasten zeigt alle seine Pfeile; ein Klick auf einen Pfeil listet seine Includes</translation>
    </message>
    <message>
        <source>double-click a folder to open it; click a cell to list its includes</source>
        <translation>ein Doppelklick öffnet einen Ordner; ein Klick auf eine Zelle listet ihre Includes</translation>
    </message>
    <message>
        <source>double-click a file to draw its graph</source>
        <translation>ein Doppelklick auf eine Datei zeichnet ihren Graphen</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>Übersic&amp;ht</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>Matri&amp;x</translation>
    </message>
    <message>
        <source>Fil&amp;es</source>
        <translation>D&amp;ateien</translation>
    </message>
    <message>
        <source>Open All Folders</source>
        <translation>Alle Ordner öffnen</translation>
    </message>
    <message>
        <source>Close All Folders</source>
        <translation>Alle Ordner schließen</translation>
    </message>
    <message>
        <source>Opened lately</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>no file matches the roots %1</source>
        <translation>keine Datei passt zu den Wurzeln %1</translation>
    </message>
    <message>
        <source>lines are not known: these docs lack the source listings of the headers, which Doxygen writes with VERBATIM_HEADERS=YES</source>
        <translation>die Zeilen sind nicht bekannt: Dieser Dokumentation fehlen die Quelltextseiten der Header, die Doxygen mit VERBATIM_HEADERS=YES schreibt</translation>
    </message>
    <message>
        <source>the pattern %1 matches no file</source>
        <translation>das Muster %1 passt zu keiner Datei</translation>
    </message>
    <message numerus="yes">
        <source>this rule cannot be fully decided: the includes of %n file(s) are not all known, such as %1</source>
        <translation>
            <numerusform>diese Regel lässt sich nicht ganz entscheiden: Die Includes von %n Datei sind nicht alle bekannt: %1</numerusform>
            <numerusform>diese Regel lässt sich nicht ganz entscheiden: Die Includes von %n Dateien sind nicht alle bekannt, etwa von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the flags in this response file are not known: %1</source>
        <translation>die Optionen in dieser Antwortdatei sind nicht bekannt: %1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>this is not a list of compile commands</source>
        <translation>dies ist keine Liste von Compiler-Befehlen</translation>
    </message>
    <message>
        <source>entry %1 needs &quot;file&quot;, and &quot;command&quot; or &quot;arguments&quot;</source>
        <translation>Eintrag %1 braucht &quot;file&quot; sowie &quot;command&quot; oder &quot;arguments&quot;</translation>
    </message>
    <message>
        <source>none of these commands compiles a file of this tree</source>
        <translation>keiner dieser Befehle übersetzt eine Datei dieses Baums</translation>
    </message>
    <message>
        <source>no C or C++ sources were found here</source>
        <translation>hier wurden keine C- oder C++-Quellen gefunden</translation>
    </message>
    <message>
        <source>no C or C++ sources are left here without the excluded files</source>
        <translation>ohne die ausgeschlossenen Dateien bleiben hier keine C- oder C++-Quellen</translation>
    </message>
    <message>
        <source>this comment or raw string never ends, so the includes after it are not known</source>
        <translation>dieser Kommentar oder Raw-String endet nie, daher sind die Includes danach nicht bekannt</translation>
    </message>
    <message>
        <source>this is a source tree; checking, relinking and editing need Doxygen&apos;s maps</source>
        <translation>dies ist ein Quellbaum; zum Prüfen, Neuverlinken und Bearbeiten braucht es Doxygens Maps</translation>
    </message>
    <message>
        <source>too many files: the limit is %1 source files among %2 files and folders; name a folder inside, or use --exclude</source>
        <translation>zu viele Dateien: Die Grenze liegt bei %1 Quelldateien unter %2 Dateien und Ordnern; nennen Sie einen Unterordner oder verwenden Sie --exclude</translation>
    </message>
    <message>
        <source>this symbolic link leads out of the folder that was opened; --follow-links allows that</source>
        <translation>dieser symbolische Link führt aus dem geöffneten Ordner hinaus; --follow-links erlaubt das</translation>
    </message>
    <message>
        <source>%1 is not a key here; the nearest is %2</source>
        <translation>%1 ist hier kein Schlüssel; am nächsten liegt %2</translation>
    </message>
    <message>
        <source>this rule needs the key %1</source>
        <translation>diese Regel braucht den Schlüssel %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 must be a string in quotes</source>
        <translation>%1 muss eine Zeichenkette in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 muss true oder false sein</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 0</source>
        <translation>%1 muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>%1 must be &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>%1 muss &quot;%2&quot; oder &quot;%3&quot; sein</translation>
    </message>
    <message>
        <source>%1 must be a list of two or more patterns</source>
        <translation>%1 muss eine Liste von mindestens zwei Mustern sein</translation>
    </message>
    <message>
        <source>each rule must start with [[%1]], in double brackets</source>
        <translation>jede Regel muss mit [[%1]] beginnen, in doppelten Klammern</translation>
    </message>
    <message>
        <source>%1 must be a string in quotes, or a list of them</source>
        <translation>%1 muss eine Zeichenkette in Anführungszeichen oder eine Liste davon sein</translation>
    </message>
    <message>
        <source>this key has too many parts</source>
        <translation>dieser Schlüssel hat zu viele Teile</translation>
    </message>
    <message>
        <source>this is not valid TOML: %1</source>
        <translation>dies ist kein gültiges TOML: %1</translation>
    </message>
    <message>
        <source>this lies outside the folder that was opened</source>
        <translation>dies liegt außerhalb des geöffneten Ordners</translation>
    </message>
    <message>
        <source>this holds sources, and the docs of several releases; choose one, or use --read sources</source>
        <translation>dies enthält Quellen und die Dokumentation mehrerer Versionen; wählen Sie eine oder verwenden Sie --read sources</translation>
    </message>
    <message>
        <source>no include graphs were found here, and no C or C++ sources</source>
        <translation>hier wurden weder Include-Graphen noch C- oder C++-Quellen gefunden</translation>
    </message>
    <message>
        <source>max_growth is checked only with --since, between whole releases</source>
        <translation>max_growth wird nur mit --since und zwischen ganzen Versionen geprüft</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>--cut takes FROM:TO, and not %1</source>
        <translation>--cut erwartet VON:NACH und nicht %1</translation>
    </message>
    <message>
        <source>%1 names no include of this project</source>
        <translation>%1 bezeichnet kein Include dieses Projekts</translation>
    </message>
    <message>
        <source>%1 names several includes</source>
        <translation>%1 bezeichnet mehrere Includes</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Include</translation>
    </message>
    <message>
        <source>Rebuilds</source>
        <translation>Neu zu übersetzen</translation>
    </message>
    <message>
        <source>Of the roots</source>
        <translation>Von den Wurzeln</translation>
    </message>
    <message>
        <source>Of all</source>
        <translation>Von allen</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Includes, by what cutting each would save</source>
        <translation>Includes, nach der Ersparnis beim Entfernen</translation>
    </message>
    <message>
        <source>Headers, by what would be saved if nothing included them</source>
        <translation>Header, nach der Ersparnis, wenn nichts sie einbände</translation>
    </message>
    <message numerus="yes">
        <source>The lines of %n header(s) are not known, and count as none.</source>
        <translation>
            <numerusform>Die Zeilen von %n Header sind nicht bekannt und zählen nicht.</numerusform>
            <numerusform>Die Zeilen von %n Headern sind nicht bekannt und zählen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cut may need a forward declaration in its place. Savings do not add up: two cuts together can save more or less than their sum.</source>
        <translation>Ein entferntes Include braucht vielleicht eine Vorwärtsdeklaration als Ersatz. Ersparnisse addieren sich nicht: Zwei Schnitte zusammen können mehr oder weniger sparen als ihre Summe.</translation>
    </message>
    <message>
        <source>Include costs</source>
        <translation>Include-Kosten</translation>
    </message>
    <message>
        <source>An #include of it is switched off by #if %1.</source>
        <translation>Ein #include davon ist durch #if %1 abgeschaltet.</translation>
    </message>
    <message>
        <source>Include folders or compile commands would settle it.</source>
        <translation>Include-Ordner oder Compiler-Befehle würden das klären.</translation>
    </message>
    <message>
        <source>Not a file of this project</source>
        <translation>Keine Datei dieses Projekts</translation>
    </message>
    <message>
        <source>Breaks a rule of the project</source>
        <translation>Verletzt eine Regel des Projekts</translation>
    </message>
    <message numerus="yes">
        <source>To get rid of it, cut %n include(s):</source>
        <translation>
            <numerusform>Um ihn loszuwerden, entfernen Sie %n Include:</numerusform>
            <numerusform>Um ihn loszuwerden, entfernen Sie %n Includes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To get rid of it, as far as the includes are known, cut %n include(s):</source>
        <translation>
            <numerusform>Um ihn loszuwerden, soweit die Includes bekannt sind, entfernen Sie %n Include:</numerusform>
            <numerusform>Um ihn loszuwerden, soweit die Includes bekannt sind, entfernen Sie %n Includes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n violation(s).</source>
        <translation>
            <numerusform>%n Verstoß.</numerusform>
            <numerusform>%n Verstöße.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new violation(s) since %1.</source>
        <translation>
            <numerusform>%n neuer Verstoß seit %1.</numerusform>
            <numerusform>%n neue Verstöße seit %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No violation is new since %1.</source>
        <translation>Seit %1 ist kein Verstoß neu.</translation>
    </message>
    <message>
        <source>No rule is broken.</source>
        <translation>Keine Regel ist verletzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n more are likely or conditional, and only warnings.</source>
        <translation>
            <numerusform>%n weiterer ist wahrscheinlich oder bedingt und nur eine Warnung.</numerusform>
            <numerusform>%n weitere sind wahrscheinlich oder bedingt und nur Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>pulls in %1, but %2 must not reach %3</source>
        <translation>zieht %1 herein, aber %2 darf %3 nicht erreichen</translation>
    </message>
    <message>
        <source>includes %1, but %2 must not include %3</source>
        <translation>bindet %1 ein, aber %2 darf %3 nicht einbinden</translation>
    </message>
    <message>
        <source>includes %1, but the layer %2 lies below %3</source>
        <translation>bindet %1 ein, aber die Schicht %2 liegt unter %3</translation>
    </message>
    <message numerus="yes">
        <source>pulls in %n header(s), but the budget is %1</source>
        <translation>
            <numerusform>zieht %n Header herein, aber das Budget ist %1</numerusform>
            <numerusform>zieht %n Header herein, aber das Budget ist %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pulls in %n more header(s) than before, but may gain only %1</source>
        <translation>
            <numerusform>zieht %n Header mehr herein als zuvor, darf aber nur %1 hinzugewinnen</numerusform>
            <numerusform>zieht %n Header mehr herein als zuvor, darf aber nur %1 hinzugewinnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes %1, which closes a cycle of %n file(s)</source>
        <translation>
            <numerusform>bindet %1 ein, was einen Zyklus aus %n Datei schließt</numerusform>
            <numerusform>bindet %1 ein, was einen Zyklus aus %n Dateien schließt</numerusform>
        </translation>
    </message>
    <message>
        <source>A forbidden include</source>
        <translation>Ein verbotenes Include</translation>
    </message>
    <message>
        <source>An include of a higher layer</source>
        <translation>Ein Include einer höheren Schicht</translation>
    </message>
    <message>
        <source>A file pulls in too much</source>
        <translation>Eine Datei zieht zu viel herein</translation>
    </message>
    <message>
        <source>An include cycle</source>
        <translation>Ein Include-Zyklus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) here break a rule.</source>
        <translation>
            <numerusform>%Ln Include hier verletzt eine Regel.</numerusform>
            <numerusform>%Ln Includes hier verletzen eine Regel.</numerusform>
        </translation>
    </message>
    <message>
        <source>docs or sources, for a tree that holds both</source>
        <translation>docs oder sources, für einen Baum, der beides enthält</translation>
    </message>
    <message>
        <source>look for the headers of sources in this folder; may be repeated</source>
        <translation>die Header von Quellen in diesem Ordner suchen; wiederholbar</translation>
    </message>
    <message>
        <source>take those folders from this compile_commands.json</source>
        <translation>diese Ordner aus dieser compile_commands.json nehmen</translation>
    </message>
    <message>
        <source>leave out the files that match; may be repeated</source>
        <translation>passende Dateien auslassen; wiederholbar</translation>
    </message>
    <message>
        <source>read this file in place of .incmap.toml</source>
        <translation>diese Datei statt .incmap.toml lesen</translation>
    </message>
    <message>
        <source>follow symbolic links out of the folder</source>
        <translation>symbolischen Links aus dem Ordner hinaus folgen</translation>
    </message>
    <message>
        <source>--read must be docs or sources</source>
        <translation>--read muss docs oder sources sein</translation>
    </message>
    <message>
        <source>includes read from the sources</source>
        <translation>Includes aus den Quellen gelesen</translation>
    </message>
    <message>
        <source>Only the files that both hold are compared. Left out: %1 in the sources, and %2 in the docs.</source>
        <translation>Nur die Dateien, die beide enthalten, werden verglichen. Ausgelassen: %1 in den Quellen und %2 in der Dokumentation.</translation>
    </message>
    <message>
        <source>Rank the includes and headers by what cutting them would save.</source>
        <translation>Includes und Header nach der Ersparnis beim Entfernen ordnen.</translation>
    </message>
    <message>
        <source>Check the rules in .incmap.toml. Exits 1 if one is broken for certain.</source>
        <translation>Die Regeln in .incmap.toml prüfen. Endet mit 1, wenn eine sicher verletzt ist.</translation>
    </message>
    <message>
        <source>Reads and compares the include graphs of Doxygen docs and of C and C++ sources.</source>
        <translation>Liest und vergleicht die Include-Graphen von Doxygen-Dokumentation und von C- und C++-Quellen.</translation>
    </message>
    <message>
        <source>sum over the files that match, and not over the source files</source>
        <translation>über die passenden Dateien summieren statt über die Quelldateien</translation>
    </message>
    <message>
        <source>list this many rows; 20 by default, and all with 0</source>
        <translation>so viele Zeilen auflisten; standardmäßig 20, mit 0 alle</translation>
    </message>
    <message>
        <source>report only what this earlier release did not break</source>
        <translation>nur melden, was diese frühere Version nicht verletzte</translation>
    </message>
    <message>
        <source>--top must be a whole number from 0</source>
        <translation>--top muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>reading these docs; --read sources reads the sources around them</source>
        <translation>diese Dokumentation wird gelesen; --read sources liest die Quellen um sie herum</translation>
    </message>
    <message>
        <source>this holds no rules; here are some to start from</source>
        <translation>dies enthält keine Regeln; hier sind einige für den Anfang</translation>
    </message>
    <message>
        <source>there is no .incmap.toml in the project or the current folder; here is one to start from</source>
        <translation>weder im Projekt noch im aktuellen Ordner liegt eine .incmap.toml; hier ist eine für den Anfang</translation>
    </message>
    <message>
        <source>No file of this project includes this file.</source>
        <translation>Keine Datei dieses Projekts bindet diese Datei ein.</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>verletzt eine Regel</translation>
    </message>
    <message>
        <source>Try cutting this include</source>
        <translation>Dieses Include probeweise entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Try cutting these %Ln include(s)</source>
        <translation>
            <numerusform>Dieses %Ln Include probeweise entfernen</numerusform>
            <numerusform>Diese %Ln Includes probeweise entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>This header is not part of the project, so its own includes are not known.</source>
        <translation>Dieser Header gehört nicht zum Projekt, daher sind seine eigenen Includes nicht bekannt.</translation>
    </message>
    <message>
        <source>The line is not known: these docs have no listing that shows it.</source>
        <translation>Die Zeile ist nicht bekannt: Diese Dokumentation hat keine Quelltextseite, die sie zeigt.</translation>
    </message>
    <message>
        <source>%1 is no longer here.</source>
        <translation>%1 ist nicht mehr da.</translation>
    </message>
    <message>
        <source>--view needs a whole release, and this is one graph</source>
        <translation>--view braucht eine ganze Version, und dies ist ein einzelner Graph</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>With the cuts</source>
        <translation>Mit den Schnitten</translation>
    </message>
    <message>
        <source>this editor could not be started</source>
        <translation>dieser Editor ließ sich nicht starten</translation>
    </message>
    <message>
        <source>Show the #include</source>
        <translation>Das #include zeigen</translation>
    </message>
    <message numerus="yes">
        <source>To break it, cut %Ln include(s)</source>
        <translation>
            <numerusform>Zum Aufbrechen %Ln Include entfernen</numerusform>
            <numerusform>Zum Aufbrechen %Ln Includes entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Files that lose headers</source>
        <translation>Dateien, die Header verlieren</translation>
    </message>
    <message>
        <source>None does: each header still comes in another way.</source>
        <translation>Keine: Jeder Header kommt noch auf anderem Weg herein.</translation>
    </message>
    <message>
        <source>Broken rules</source>
        <translation>Verletzte Regeln</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed; incmap-cli lint lists them all.</source>
        <translation>Nur die ersten %L1 sind aufgeführt; incmap-cli lint führt alle auf.</translation>
    </message>
    <message>
        <source>Copy a rule that forbids this</source>
        <translation>Eine Regel kopieren, die dies verbietet</translation>
    </message>
    <message>
        <source>The rule is on the clipboard. Paste it into .incmap.toml.</source>
        <translation>Die Regel ist in der Zwischenablage. Fügen Sie sie in .incmap.toml ein.</translation>
    </message>
    <message>
        <source>Hide headers from outside the project, such as system headers</source>
        <translation>Header von außerhalb des Projekts ausblenden, etwa System-Header</translation>
    </message>
    <message>
        <source>Select a file of the project to see its includes before and after.</source>
        <translation>Wählen Sie eine Datei des Projekts, um ihre Includes vorher und nachher zu sehen.</translation>
    </message>
    <message>
        <source>Open in Editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Select a file to read its source here.</source>
        <translation>Wählen Sie eine Datei, um hier ihren Quelltext zu lesen.</translation>
    </message>
    <message>
        <source>No known include breaks a rule of %1.</source>
        <translation>Kein bekanntes Include verletzt eine Regel aus %1.</translation>
    </message>
    <message>
        <source>headers pulled in, in total (%1)</source>
        <translation>eingebundene Header insgesamt (%1)</translation>
    </message>
    <message>
        <source>known headers pulled in, in total (%1)</source>
        <translation>bekannte eingebundene Header insgesamt (%1)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>A cut saves</source>
        <translation>Ein Schnitt spart</translation>
    </message>
    <message>
        <source>How much the total falls without this one include</source>
        <translation>Um wie viel die Summe ohne dieses eine Include sinkt</translation>
    </message>
    <message>
        <source>How much the total falls if nothing includes this header</source>
        <translation>Um wie viel die Summe sinkt, wenn nichts diesen Header einbindet</translation>
    </message>
    <message>
        <source>The files to compile again when it changes, and their share of all</source>
        <translation>Die Dateien, die nach einer Änderung neu zu übersetzen sind, und ihr Anteil an allen</translation>
    </message>
    <message>
        <source>What it brings in, and the share of all headers</source>
        <translation>Was er hereinzieht, und der Anteil an allen Headern</translation>
    </message>
    <message>
        <source>the count was cancelled</source>
        <translation>die Zählung wurde abgebrochen</translation>
    </message>
    <message>
        <source>Sum over: all source files</source>
        <translation>Summe über: alle Quelldateien</translation>
    </message>
    <message>
        <source>Patterns of the files to sum over, such as src/** or include/**</source>
        <translation>Muster der Dateien, über die summiert wird, etwa src/** oder include/**</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Count files</source>
        <translation>Dateien zählen</translation>
    </message>
    <message>
        <source>Count lines</source>
        <translation>Zeilen zählen</translation>
    </message>
    <message>
        <source>Try the cut</source>
        <translation>Schnitt ausprobieren</translation>
    </message>
    <message>
        <source>Show in its graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Erneut zählen</translation>
    </message>
    <message>
        <source>There are no costs to show: %1.</source>
        <translation>Es gibt keine Kosten zu zeigen: %1.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>No cut would save anything.</source>
        <translation>Kein Schnitt würde etwas sparen.</translation>
    </message>
    <message>
        <source>Working tree</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message>
        <source>Folder in it (optional)</source>
        <translation>Ordner darin (optional)</translation>
    </message>
    <message>
        <source>Trial without %1 → %2.</source>
        <translation>Probe ohne %1 → %2.</translation>
    </message>
    <message numerus="yes">
        <source>Trial without %Ln include(s).</source>
        <translation>
            <numerusform>Probe ohne %Ln Include.</numerusform>
            <numerusform>Probe ohne %Ln Includes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing on disk changes.</source>
        <translation>Auf der Platte ändert sich nichts.</translation>
    </message>
    <message>
        <source>Copy the cuts</source>
        <translation>Schnitte kopieren</translation>
    </message>
    <message>
        <source>The cuts are on the clipboard, one on each line.</source>
        <translation>Die Schnitte sind in der Zwischenablage, einer je Zeile.</translation>
    </message>
    <message>
        <source>End the trial</source>
        <translation>Probe beenden</translation>
    </message>
    <message>
        <source>A viewer and editor for the include graphs of Doxygen docs and of C and C++ sources.

MIT licence. The German and Chinese texts are model-translated.</source>
        <translation>Ein Betrachter und Editor für die Include-Graphen von Doxygen-Dokumentation und von C- und C++-Quellen.

MIT-Lizenz. Die deutschen und chinesischen Texte sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Try Cutting</source>
        <translation>Probeweise entfernen</translation>
    </message>
    <message>
        <source>Take Back the Last Cut</source>
        <translation>Letzten Schnitt zurücknehmen</translation>
    </message>
    <message>
        <source>Copy a Rule That Forbids It</source>
        <translation>Regel kopieren, die es verbietet</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>C&amp;hoose the Editor…</source>
        <translation>Editor wä&amp;hlen…</translation>
    </message>
    <message>
        <source>Reading Options</source>
        <translation>Leseoptionen</translation>
    </message>
    <message>
        <source>C or C++ sources</source>
        <translation>C- oder C++-Quellen</translation>
    </message>
    <message>
        <source>One pattern to a line, such as third_party/**</source>
        <translation>Ein Muster je Zeile, etwa third_party/**</translation>
    </message>
    <message>
        <source>One folder to a line, as for the compiler&apos;s -I</source>
        <translation>Ein Ordner je Zeile, wie beim -I des Compilers</translation>
    </message>
    <message>
        <source>Compile commands</source>
        <translation>Compiler-Befehle</translation>
    </message>
    <message>
        <source>These add to the settings in %1.</source>
        <translation>Diese ergänzen die Einstellungen in %1.</translation>
    </message>
    <message>
        <source>An .incmap.toml in the project&apos;s root keeps such settings for everyone.</source>
        <translation>Eine .incmap.toml im Wurzelordner des Projekts bewahrt solche Einstellungen für alle.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>Include-Ordner</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>The command that opens file %f at line %l, such as: code -g %f:%l
Leave it empty for the desktop&apos;s editor.</source>
        <translation>Der Befehl, der die Datei %f in Zeile %l öffnet, etwa: code -g %f:%l
Leer lassen für den Editor des Desktops.</translation>
    </message>
    <message>
        <source>Shows and compares the include graphs of Doxygen docs and of C and C++ sources.</source>
        <translation>Zeigt und vergleicht die Include-Graphen von Doxygen-Dokumentation und von C- und C++-Quellen.</translation>
    </message>
    <message>
        <source>conditional includes are hidden</source>
        <translation>bedingte Includes sind ausgeblendet</translation>
    </message>
    <message>
        <source>select a row to try its cut; double-click it to draw its graph</source>
        <translation>eine Zeile wählen, um ihren Schnitt auszuprobieren; ein Doppelklick zeichnet ihren Graphen</translation>
    </message>
    <message>
        <source>These are the Doxygen docs in this tree. It holds C or C++ sources too.</source>
        <translation>Dies ist die Doxygen-Dokumentation in diesem Baum. Er enthält auch C- oder C++-Quellen.</translation>
    </message>
    <message>
        <source>Read the Sources</source>
        <translation>Quellen lesen</translation>
    </message>
    <message>
        <source>This tree holds C or C++ sources as well as docs.</source>
        <translation>Dieser Baum enthält neben Dokumentation auch C- oder C++-Quellen.</translation>
    </message>
    <message>
        <source>Symbolic links lead out of this folder. They were not followed.</source>
        <translation>Symbolische Links führen aus diesem Ordner hinaus. Ihnen wurde nicht gefolgt.</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What cutting each include would save</source>
        <translation>Was das Entfernen jedes Includes sparen würde</translation>
    </message>
    <message>
        <source>Hide Co&amp;nditional Includes</source>
        <translation>Bedingte Includes &amp;verbergen</translation>
    </message>
    <message>
        <source>A checkout, an archive or a git revision; it needs no build</source>
        <translation>Ein Checkout, ein Archiv oder eine Git-Revision; ein Build ist nicht nötig</translation>
    </message>
    <message>
        <source>Any two of these, or two git revisions</source>
        <translation>Zwei beliebige davon oder zwei Git-Revisionen</translation>
    </message>
    <message>
        <source>this include folder does not exist</source>
        <translation>diesen Include-Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>No certain violation was found, but see the warnings.</source>
        <translation>Kein sicherer Verstoß gefunden; beachten Sie aber die Warnungen.</translation>
    </message>
    <message>
        <source>No certain violation is new since %1, but see the warnings.</source>
        <translation>Kein sicherer Verstoß ist neu seit %1; beachten Sie aber die Warnungen.</translation>
    </message>
    <message>
        <source>A file that still needs one of them must include it directly.</source>
        <translation>Eine Datei, die einen davon noch braucht, muss ihn direkt einbinden.</translation>
    </message>
    <message>
        <source>Newly broken rules</source>
        <translation>Neu verletzte Regeln</translation>
    </message>
    <message>
        <source>take back</source>
        <translation>zurücknehmen</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Streichungen</translation>
    </message>
    <message>
        <source>this is not a commit</source>
        <translation>dies ist kein Commit</translation>
    </message>
    <message>
        <source>no tag matches %1</source>
        <translation>kein Tag passt zu %1</translation>
    </message>
    <message>
        <source>write a range with two dots, as in A..B:DIR</source>
        <translation>schreiben Sie einen Bereich mit zwei Punkten, wie in A..B:DIR</translation>
    </message>
    <message>
        <source>no commit of this range changes that folder</source>
        <translation>kein Commit dieses Bereichs ändert diesen Ordner</translation>
    </message>
    <message>
        <source>this names several revisions; give one, or ask for their history</source>
        <translation>dies nennt mehrere Revisionen; geben Sie eine an, oder fragen Sie nach ihrem Verlauf</translation>
    </message>
    <message>
        <source>this is one file, and a history needs whole releases</source>
        <translation>dies ist eine einzelne Datei, und ein Verlauf braucht ganze Versionen</translation>
    </message>
    <message>
        <source>this does not hold several releases. For a history, give several paths, a range of commits such as v1.0..HEAD:, or tags as in &apos;v*:&apos;</source>
        <translation>dies enthält nicht mehrere Versionen. Geben Sie für einen Verlauf mehrere Pfade an, einen Commit-Bereich wie v1.0..HEAD: oder Tags wie &apos;v*:&apos;</translation>
    </message>
    <message>
        <source>too many releases for one history: the limit is %1</source>
        <translation>zu viele Versionen für einen Verlauf: die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>this is not a whole release</source>
        <translation>dies ist keine ganze Version</translation>
    </message>
    <message>
        <source>no release has a file or folder named %1</source>
        <translation>keine Version hat eine Datei oder einen Ordner namens %1</translation>
    </message>
    <message>
        <source>%1 names several files or folders</source>
        <translation>%1 bezeichnet mehrere Dateien oder Ordner</translation>
    </message>
    <message>
        <source>--include takes FROM:TO, and not %1</source>
        <translation>--include erwartet FROM:TO und nicht %1</translation>
    </message>
    <message>
        <source>no release has the include %1</source>
        <translation>keine Version hat das Include %1</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>The total counts the headers that each source file pulls in, summed over all of them.</source>
        <translation>Die Summe zählt die Header, die jede Quelldatei einbindet, über alle Quelldateien.</translation>
    </message>
    <message>
        <source>There from the start</source>
        <translation>Von Anfang an da</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Came in</source>
        <translation>Hinzugekommen</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Weggefallen</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Erstmals zu sehen</translation>
    </message>
    <message>
        <source>No longer seen</source>
        <translation>Nicht mehr zu sehen</translation>
    </message>
    <message>
        <source>Includes: %1</source>
        <translation>Includes: %1</translation>
    </message>
    <message>
        <source>Pulls in %1</source>
        <translation>Bindet %1 ein</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Whether the release before had it is not known</source>
        <translation>Ob die Version davor es hatte, ist nicht bekannt</translation>
    </message>
    <message>
        <source>Whether this release has it is not known</source>
        <translation>Ob diese Version es hat, ist nicht bekannt</translation>
    </message>
    <message>
        <source>No edit of an include explains this: files moved, or the releases show different things</source>
        <translation>Keine Änderung eines Includes erklärt dies: Dateien wurden verschoben, oder die Versionen zeigen Verschiedenes</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more edit(s)</source>
        <translation>
            <numerusform>und %Ln weitere Änderung</numerusform>
            <numerusform>und %Ln weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Includes between them</source>
        <translation>Includes zwischen ihnen</translation>
    </message>
    <message>
        <source>Headers pulled in through it</source>
        <translation>Darüber eingebundene Header</translation>
    </message>
    <message>
        <source>Headers pulled in</source>
        <translation>Eingebundene Header</translation>
    </message>
    <message>
        <source>Headers pulled in from elsewhere</source>
        <translation>Von außerhalb eingebundene Header</translation>
    </message>
    <message>
        <source>%1, as far as is known</source>
        <translation>%1, soweit bekannt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new cycle(s)</source>
        <translation>
            <numerusform>%Ln neuer Zyklus</numerusform>
            <numerusform>%Ln neue Zyklen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new violation(s) of the rules</source>
        <translation>
            <numerusform>%Ln neuer Regelverstoß</numerusform>
            <numerusform>%Ln neue Regelverstöße</numerusform>
        </translation>
    </message>
    <message>
        <source>the first release</source>
        <translation>die erste Version</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them only likely</source>
        <translation>
            <numerusform>%Ln davon nur wahrscheinlich</numerusform>
            <numerusform>%Ln davon nur wahrscheinlich</numerusform>
        </translation>
    </message>
    <message>
        <source>files %1</source>
        <translation>Dateien %1</translation>
    </message>
    <message>
        <source>no include changed</source>
        <translation>kein Include geändert</translation>
    </message>
    <message>
        <source>Say what changed in each of many releases, or when one file or include came.</source>
        <translation>Sagt, was sich in jeder von vielen Versionen geändert hat, oder wann eine Datei oder ein Include hinzukam.</translation>
    </message>
    <message>
        <source>tell the history of this file or folder</source>
        <translation>den Verlauf dieser Datei oder dieses Ordners zeigen</translation>
    </message>
    <message>
        <source>tell the history of this include</source>
        <translation>den Verlauf dieses Includes zeigen</translation>
    </message>
    <message>
        <source>%1 is not in this release. Its graph comes back with it.</source>
        <translation>%1 fehlt in dieser Version. Mit der Datei kehrt auch ihr Graph zurück.</translation>
    </message>
    <message>
        <source>This is the first release of the timeline.</source>
        <translation>Dies ist die erste Version der Zeitleiste.</translation>
    </message>
    <message>
        <source>There is nothing before it to compare it with. Details describes it.</source>
        <translation>Davor gibt es nichts zum Vergleichen. „Details“ beschreibt sie.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>It is not in %1.</source>
        <translation>Es fehlt in %1.</translation>
    </message>
    <message>
        <source>+ includes</source>
        <translation>+ Includes</translation>
    </message>
    <message>
        <source>− includes</source>
        <translation>− Includes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s) apart</source>
        <translation>
            <numerusform>%Ln Version Abstand</numerusform>
            <numerusform>%Ln Versionen Abstand</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Rule broken</source>
        <translation>Regel verletzt</translation>
    </message>
    <message>
        <source>New cycle</source>
        <translation>Neuer Zyklus</translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation>Sie wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>Der Verlauf von %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The next release (Ctrl+Right)</source>
        <translation>Die nächste Version (Strg+Rechts)</translation>
    </message>
    <message>
        <source>The release before (Ctrl+Left)</source>
        <translation>Die Version davor (Strg+Links)</translation>
    </message>
    <message numerus="yes">
        <source>Read the other %Ln release(s)</source>
        <translation>
            <numerusform>%Ln weitere Version lesen</numerusform>
            <numerusform>Die übrigen %Ln Versionen lesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Of all tags</source>
        <translation>Aller Tags</translation>
    </message>
    <message>
        <source>Open with Its &amp;Maps in a New Tab</source>
        <translation>&amp;Mit den Maps in neuem Tab öffnen</translation>
    </message>
    <message>
        <source>%1 holds several releases. See the timeline of all of them, or choose one to open or two to compare.</source>
        <translation>%1 enthält mehrere Versionen. Sehen Sie sich die Zeitleiste aller an, oder wählen Sie eine zum Öffnen oder zwei zum Vergleichen.</translation>
    </message>
    <message>
        <source>Show the Timeline</source>
        <translation>Zeitleiste zeigen</translation>
    </message>
    <message>
        <source>Open the Sample&apos;s &amp;Timeline</source>
        <translation>Ze&amp;itleiste des Beispiels öffnen</translation>
    </message>
    <message>
        <source>E&amp;arlier Release</source>
        <translation>Vori&amp;ge Version</translation>
    </message>
    <message>
        <source>&amp;Next Release</source>
        <translation>Nächste Versi&amp;on</translation>
    </message>
    <message>
        <source>Ti&amp;meline</source>
        <translation>Zur Zeitleiste &amp;wechseln</translation>
    </message>
    <message>
        <source>what to open; a PATCH, or OLD and NEW, to compare; or more for a timeline</source>
        <translation>was geöffnet wird; ein PATCH oder OLD und NEW zum Vergleichen; oder mehr für eine Zeitleiste</translation>
    </message>
    <message>
        <source>overview, matrix, files or costs; or timeline, for several releases</source>
        <translation>overview, matrix, files oder costs; oder timeline für mehrere Versionen</translation>
    </message>
    <message>
        <source>--view must be overview, matrix, files, costs or timeline</source>
        <translation>--view muss overview, matrix, files, costs oder timeline sein</translation>
    </message>
    <message>
        <source>click a release in the timeline, or drag across several to compare the ends</source>
        <translation>klicken Sie in der Zeitleiste auf eine Version, oder ziehen Sie über mehrere, um die Enden zu vergleichen</translation>
    </message>
    <message>
        <source>A history</source>
        <translation>Ein Verlauf</translation>
    </message>
    <message>
        <source>A folder of releases, git tags, or a range of commits</source>
        <translation>Ein Ordner mit Versionen, Git-Tags oder ein Commit-Bereich</translation>
    </message>
    <message>
        <source>includes %1</source>
        <comment>how many came and left</comment>
        <translation>Includes %1</translation>
    </message>
    <message>
        <source>The last change before this</source>
        <translation>Die letzte Änderung davor</translation>
    </message>
    <message>
        <source>The next change</source>
        <translation>Die nächste Änderung</translation>
    </message>
    <message>
        <source>Step through the releases</source>
        <translation>Durch die Versionen gehen</translation>
    </message>
    <message>
        <source>Step to one that changed</source>
        <translation>Zu einer mit Änderungen gehen</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Compare a longer range</source>
        <translation>Einen längeren Bereich vergleichen</translation>
    </message>
    <message>
        <source>Drag, Shift+Right</source>
        <translation>Ziehen, Umschalt+Rechts</translation>
    </message>
    <message>
        <source>no commit of this range changes a file</source>
        <translation>kein Commit dieses Bereichs ändert eine Datei</translation>
    </message>
    <message>
        <source>no such file or folder; a range of commits, or tags, need a colon at the end</source>
        <translation>Datei oder Ordner nicht gefunden; ein Commit-Bereich oder Tags brauchen am Ende einen Doppelpunkt</translation>
    </message>
    <message>
        <source>A PATH may hold several releases, be a range A..B:DIR, or name tags, as &apos;v*:DIR&apos; does.</source>
        <translation>Ein PATH kann mehrere Versionen enthalten, ein Bereich A..B:DIR sein oder Tags nennen, wie &apos;v*:DIR&apos;.</translation>
    </message>
    <message>
        <source>A timeline keeps no maps. Choose Compare &gt; Open with Its Maps in a New Tab.</source>
        <translation>Eine Zeitleiste behält keine Maps. Wählen Sie Vergleichen &gt; Mit den Maps in neuem Tab öffnen.</translation>
    </message>
    <message>
        <source>Of the commits</source>
        <translation>Der Commits</translation>
    </message>
    <message>
        <source>Those between the two revisions; if they are the same, all up to there</source>
        <translation>Die zwischen den beiden Revisionen; sind sie gleich, alle bis dorthin</translation>
    </message>
    <message>
        <source>Timeline of a &amp;Git Repository…</source>
        <translation>Zeitleiste eines &amp;Git-Repositorys…</translation>
    </message>
    <message>
        <source>In other releases</source>
        <translation>In anderen Versionen</translation>
    </message>
    <message>
        <source>%1 dropped %2</source>
        <comment>a whole sentence</comment>
        <translation>%1 bindet %2 nicht mehr ein</translation>
    </message>
    <message>
        <source>No edit of an include explains this: one release leaves more unknown</source>
        <translation>Keine Änderung eines Includes erklärt dies: eine Version lässt mehr unbekannt</translation>
    </message>
    <message>
        <source>this is another page than that of %1</source>
        <translation>dies ist eine andere Seite als die von %1</translation>
    </message>
    <message>
        <source>this is not a listing that Doxygen wrote</source>
        <translation>dies ist kein Listing, das Doxygen geschrieben hat</translation>
    </message>
    <message>
        <source>a map in a revision, an archive, a patch or a site cannot be written</source>
        <translation>eine Map in einer Revision, einem Archiv, einem Patch oder einer Website lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>this is not in the cache, and Incmap is working offline</source>
        <translation>dies ist nicht im Cache, und Incmap arbeitet offline</translation>
    </message>
    <message>
        <source>the host %1 is unknown; check the address and your connection</source>
        <translation>der Host %1 ist unbekannt; prüfen Sie die Adresse und Ihre Verbindung</translation>
    </message>
    <message>
        <source>the server refused the connection</source>
        <translation>der Server hat die Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>the server&apos;s certificate cannot be verified: %1</source>
        <translation>das Zertifikat des Servers lässt sich nicht prüfen: %1</translation>
    </message>
    <message>
        <source>the proxy cannot be used: %1</source>
        <translation>der Proxy lässt sich nicht verwenden: %1</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>der Server hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>the connection was cut before the whole answer came</source>
        <translation>die Verbindung brach ab, bevor die ganze Antwort da war</translation>
    </message>
    <message>
        <source>this cannot be fetched: %1</source>
        <translation>dies lässt sich nicht abrufen: %1</translation>
    </message>
    <message>
        <source>the server has no such page (HTTP %1)</source>
        <translation>der Server hat diese Seite nicht (HTTP %1)</translation>
    </message>
    <message>
        <source>the server is too busy; try again later (HTTP %1)</source>
        <translation>der Server ist überlastet; versuchen Sie es später erneut (HTTP %1)</translation>
    </message>
    <message>
        <source>this needs a login, as in https://NAME:PASSWORD@host/, and none was accepted (HTTP %1)</source>
        <translation>dies verlangt eine Anmeldung, wie in https://NAME:PASSWORT@host/, und keine wurde angenommen (HTTP %1)</translation>
    </message>
    <message>
        <source>the server forbids this; it may need a login (HTTP %1)</source>
        <translation>der Server verbietet dies; vielleicht ist eine Anmeldung nötig (HTTP %1)</translation>
    </message>
    <message>
        <source>the server answered with an error (HTTP %1)</source>
        <translation>der Server hat mit einem Fehler geantwortet (HTTP %1)</translation>
    </message>
    <message>
        <source>this is not a valid http or https address</source>
        <translation>dies ist keine gültige http- oder https-Adresse</translation>
    </message>
    <message>
        <source>a site cannot be searched for releases; give the address of each</source>
        <translation>eine Website lässt sich nicht nach Releases durchsuchen; geben Sie die Adresse jedes einzelnen an</translation>
    </message>
    <message>
        <source>this redirects to %1, which is less safe and was not followed</source>
        <translation>dies leitet auf %1 um, was weniger sicher ist und nicht verfolgt wurde</translation>
    </message>
    <message>
        <source>this redirects in a circle, or more than %1 times</source>
        <translation>dies leitet im Kreis um, oder mehr als %1-mal</translation>
    </message>
    <message>
        <source>too many pages on one site: the limit is %1</source>
        <translation>zu viele Seiten auf einer Website: Die Grenze ist %1</translation>
    </message>
    <message>
        <source>this leads to a login page, and Incmap cannot log in there. Download the docs, and open their folder</source>
        <translation>dies führt zu einer Anmeldeseite, auf der sich Incmap nicht anmelden kann. Laden Sie die Dokumentation herunter, und öffnen Sie ihren Ordner</translation>
    </message>
    <message>
        <source>these Doxygen docs list no files. They need SHOW_FILES=YES, and documented files</source>
        <translation>diese Doxygen-Dokumentation listet keine Dateien auf. Sie braucht SHOW_FILES=YES und dokumentierte Dateien</translation>
    </message>
    <message>
        <source>this is not a site that Doxygen wrote: it has no files.html. Give the address of any page of the docs</source>
        <translation>dies ist keine Website, die Doxygen geschrieben hat: Sie hat keine files.html. Geben Sie die Adresse einer beliebigen Seite der Dokumentation an</translation>
    </message>
    <message>
        <source>this leads to %1, which is not a site that Doxygen wrote</source>
        <translation>dies führt zu %1, und das ist keine Website, die Doxygen geschrieben hat</translation>
    </message>
    <message>
        <source>the server sends %1 in its place, which was not fetched</source>
        <translation>der Server verweist stattdessen auf %1, was nicht abgerufen wurde</translation>
    </message>
    <message>
        <source>this was not fetched, since the server has stopped answering</source>
        <translation>dies wurde nicht abgerufen, da der Server nicht mehr antwortet</translation>
    </message>
    <message>
        <source>Incmap&apos;s network module cannot be loaded; install it again. %1</source>
        <translation>Das Netzwerkmodul von Incmap lässt sich nicht laden; installieren Sie es erneut. %1</translation>
    </message>
    <message>
        <source>the patch shows only parts of its maps, which is too little to match them with this site</source>
        <translation>der Patch zeigt nur Teile seiner Maps; das reicht nicht, um sie mit dieser Website abzugleichen</translation>
    </message>
    <message>
        <source>this site matches neither side, so its includes were not used. It may show another release</source>
        <translation>diese Website passt zu keiner der beiden Seiten, daher wurden ihre Includes nicht verwendet. Vielleicht zeigt sie ein anderes Release</translation>
    </message>
    <message>
        <source>this site no longer matches the map, so its includes were not used. It may show another release</source>
        <translation>diese Website passt nicht mehr zur Map, daher wurden ihre Includes nicht verwendet. Vielleicht zeigt sie ein anderes Release</translation>
    </message>
    <message>
        <source>A PATH is a folder of docs or sources, a map, a page or graph SVG, an archive, ARCHIVE/DIR, REV:DIR, or the http or https address of published docs.
A PATCH is a unified diff, or - for standard input.</source>
        <translation>Ein PATH ist ein Ordner mit Dokumentation oder Quellen, eine Map, eine Seite oder ein Graph-SVG, ein Archiv, ARCHIVE/DIR, REV:DIR oder die http- oder https-Adresse veröffentlichter Dokumentation.
Ein PATCH ist ein Unified Diff oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>read addresses from the cache, and use no network</source>
        <translation>Adressen aus dem Cache lesen und kein Netzwerk verwenden</translation>
    </message>
    <message>
        <source>The page is loading…</source>
        <translation>Die Seite wird geladen…</translation>
    </message>
    <message>
        <source>Give the docs address…</source>
        <translation>Adresse der Dokumentation…</translation>
    </message>
    <message>
        <source>Fetch from %1</source>
        <translation>Von %1 abrufen</translation>
    </message>
    <message>
        <source>Docs Address</source>
        <translation>Adresse der Dokumentation</translation>
    </message>
    <message>
        <source>Incmap will fetch the pages from this http or https address:</source>
        <translation>Incmap ruft die Seiten von dieser http- oder https-Adresse ab:</translation>
    </message>
    <message>
        <source>An address must start with http:// or https://.</source>
        <translation>Eine Adresse muss mit http:// oder https:// beginnen.</translation>
    </message>
    <message>
        <source>Open Address</source>
        <translation>Adresse öffnen</translation>
    </message>
    <message>
        <source>The address of published Doxygen docs, or of any page or map in them:</source>
        <translation>Die Adresse veröffentlichter Doxygen-Dokumentation oder einer Seite oder Map darin:</translation>
    </message>
    <message>
        <source>Folders, files or addresses</source>
        <translation>Ordner, Dateien oder Adressen</translation>
    </message>
    <message>
        <source>A folder of docs or sources, an archive, a map or an address</source>
        <translation>Ein Ordner mit Dokumentation oder Quellen, ein Archiv, eine Map oder eine Adresse</translation>
    </message>
    <message>
        <source>The web cache is empty now. It held %1.</source>
        <translation>Der Web-Cache ist jetzt leer. Er enthielt %1.</translation>
    </message>
    <message>
        <source>Open A&amp;ddress…</source>
        <translation>Ad&amp;resse öffnen…</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy an address, a patch or a map first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst eine Adresse, einen Patch oder eine Map.</translation>
    </message>
    <message>
        <source>Readin&amp;g Options…</source>
        <translation>Leseop&amp;tionen…</translation>
    </message>
    <message>
        <source>Load the Site&apos;s &amp;Includes</source>
        <translation>Inclu&amp;des der Website laden</translation>
    </message>
    <message>
        <source>Clear the &amp;Web Cache</source>
        <translation>&amp;Web-Cache leeren</translation>
    </message>
    <message>
        <source>The rest of the site is loading</source>
        <translation>Der Rest der Website wird geladen</translation>
    </message>
    <message>
        <source>Only this page has been loaded; F5 loads the whole site</source>
        <translation>Nur diese Seite wurde geladen; F5 lädt die ganze Website</translation>
    </message>
    <message>
        <source>Load Its Includes</source>
        <translation>Includes der Website laden</translation>
    </message>
    <message>
        <source>Their web address, their HTML folder, or a .zip or .tar archive of it</source>
        <translation>Ihre Webadresse, ihr HTML-Ordner oder ein .zip- oder .tar-Archiv davon</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that. Close some tabs or other programs, and try again.</source>
        <translation>Der Arbeitsspeicher hat dafür nicht gereicht. Schließen Sie einige Tabs oder andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Your unsaved edits are still there.</source>
        <translation>Ihre ungespeicherten Änderungen sind noch vorhanden.</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>(too long to edit here)</source>
        <translation>(zu lang, um es hier zu bearbeiten)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>no secure connection could be made; if the server does not offer https, start the address with http://</source>
        <translation>es kam keine sichere Verbindung zustande; falls der Server kein https anbietet, beginnen Sie die Adresse mit http://</translation>
    </message>
    <message>
        <source>That counts only the known includes.</source>
        <translation>Dabei zählen nur die bekannten Includes.</translation>
    </message>
    <message>
        <source>closes a cycle or breaks a rule</source>
        <translation>schließt einen Zyklus oder verletzt eine Regel</translation>
    </message>
    <message>
        <source>As long as the graph stays the same, Doxygen keeps your edits. Keep a copy of any that must last.</source>
        <translation>Solange der Graph gleich bleibt, behält Doxygen Ihre Änderungen. Bewahren Sie eine Kopie auf, wenn sie bleiben sollen.</translation>
    </message>
    <message>
        <source>Direct includers</source>
        <translation>Direkt eingebunden von</translation>
    </message>
    <message>
        <source>Known includers</source>
        <translation>Soweit bekannt eingebunden von</translation>
    </message>
    <message>
        <source>The docs address that you gave is %1</source>
        <translation>Die angegebene Adresse der Doku ist %1</translation>
    </message>
    <message>
        <source>Give two to compare them, or more for a timeline: the oldest first, with spaces between. To compare an address with a folder, use Compare.</source>
        <translation>Geben Sie zwei zum Vergleichen an oder mehr für eine Zeitleiste: die älteste zuerst, durch Leerzeichen getrennt. Eine Adresse und einen Ordner vergleichen Sie mit „Vergleichen“.</translation>
    </message>
    <message>
        <source>Gi&amp;ve the Docs Address…</source>
        <translation>Adresse der Do&amp;ku angeben…</translation>
    </message>
    <message>
        <source>Pages now come from the site. Its #include lists can also name the boxes and make the includes certain.</source>
        <translation>Die Seiten kommen jetzt von der Website. Deren #include-Listen können auch die Kästen benennen und die Includes bestätigen.</translation>
    </message>
    <message numerus="yes">
        <source>Much of this could not be read: the includes of %Ln file(s) are not known. The list of problems in the status bar says why.</source>
        <translation>
            <numerusform>Vieles ließ sich nicht lesen: Die Includes von %Ln Datei sind nicht bekannt. Die Liste der Probleme in der Statusleiste nennt die Gründe.</numerusform>
            <numerusform>Vieles ließ sich nicht lesen: Die Includes von %Ln Dateien sind nicht bekannt. Die Liste der Probleme in der Statusleiste nennt die Gründe.</numerusform>
        </translation>
    </message>
    <message>
        <source>this folder cannot be looked into; if it is a submodule, check it out</source>
        <translation>dieser Ordner lässt sich nicht einsehen; falls er ein Submodul ist, checken Sie es aus</translation>
    </message>
    <message>
        <source>which file %1 names is not known, since %2 cannot be looked into</source>
        <translation>welche Datei %1 meint, ist nicht bekannt, da sich %2 nicht einsehen lässt</translation>
    </message>
    <message>
        <source>this link leads to no file here</source>
        <translation>dieser Link führt hier zu keiner Datei</translation>
    </message>
    <message>
        <source>the pattern %1 excludes no file</source>
        <translation>das Muster %1 schließt keine Datei aus</translation>
    </message>
    <message>
        <source>git cannot say which files it ignores, so all are read: %1</source>
        <translation>git kann nicht sagen, welche Dateien es ignoriert, daher werden alle gelesen: %1</translation>
    </message>
    <message>
        <source>git cannot be run: %1</source>
        <translation>git lässt sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>the git object %1 is damaged or cut short</source>
        <translation>das git-Objekt %1 ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>It includes a macro or imports a module, is left out of the project, or could not be read.</source>
        <translation>Dort wird ein Makro eingebunden oder ein Modul importiert, oder die Datei gehört nicht zum Projekt oder ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>The rules could not be checked in full.</source>
        <translation>Die Regeln ließen sich nicht vollständig prüfen.</translation>
    </message>
    <message>
        <source>The file includes a header that a rule in .incmap.toml keeps from it.</source>
        <translation>Die Datei bindet einen Header ein, den ihr eine Regel in .incmap.toml verbietet.</translation>
    </message>
    <message>
        <source>Remove the include, or move what the file needs to a header that it may include.</source>
        <translation>Entfernen Sie das Include, oder verschieben Sie, was die Datei braucht, in einen erlaubten Header.</translation>
    </message>
    <message>
        <source>The file includes a header from a layer that .incmap.toml puts above its own.</source>
        <translation>Die Datei bindet einen Header aus einer Schicht ein, die laut .incmap.toml über ihrer eigenen liegt.</translation>
    </message>
    <message>
        <source>Move what the file needs down to its own layer, or move the file up.</source>
        <translation>Verschieben Sie, was die Datei braucht, in ihre Schicht, oder die Datei nach oben.</translation>
    </message>
    <message>
        <source>The file pulls in more than its budget in .incmap.toml allows.</source>
        <translation>Die Datei zieht mehr herein, als ihr Budget in .incmap.toml erlaubt.</translation>
    </message>
    <message>
        <source>Run &quot;incmap-cli cost&quot; to see which includes bring in most.</source>
        <translation>„incmap-cli cost“ zeigt, welche Includes am meisten hereinziehen.</translation>
    </message>
    <message>
        <source>The file is one of several that include each other.</source>
        <translation>Die Datei ist eine von mehreren, die einander einbinden.</translation>
    </message>
    <message>
        <source>Replace one include of the cycle with a forward declaration.</source>
        <translation>Ersetzen Sie ein Include des Zyklus durch eine Vorwärtsdeklaration.</translation>
    </message>
    <message>
        <source>this chart has %1 arrows and %2 characters, and Mermaid draws at most %3 and %4; fold it with --depth, or use --format dot</source>
        <translation>dieses Diagramm hat %1 Pfeile und %2 Zeichen, Mermaid zeichnet aber höchstens %3 und %4; falten Sie es mit --depth, oder verwenden Sie --format dot</translation>
    </message>
    <message>
        <source>switches on %1</source>
        <translation>schaltet %1 ein</translation>
    </message>
    <message>
        <source>switches off %1</source>
        <translation>schaltet %1 aus</translation>
    </message>
    <message>
        <source>%1 takes a path on this computer, and no address</source>
        <translation>%1 erwartet einen Pfad auf diesem Rechner, keine Adresse</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so changes may be missing.</source>
        <translation>
            <numerusform>%n Datei ließ sich nicht lesen, daher können Änderungen fehlen.</numerusform>
            <numerusform>%n Dateien ließen sich nicht lesen, daher können Änderungen fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>let a check pass that could not read all that it needs</source>
        <translation>eine Prüfung bestehen lassen, die nicht alles Nötige lesen konnte</translation>
    </message>
    <message>
        <source>the check could not look at everything, so it does not pass; --allow-unread accepts that</source>
        <translation>die Prüfung konnte nicht alles einsehen und ist daher nicht bestanden; --allow-unread nimmt das hin</translation>
    </message>
    <message>
        <source>code scanning takes at most %1 results, so the rest are left out; --format json has them all</source>
        <translation>Code-Scanning nimmt höchstens %1 Ergebnisse an, daher fehlt der Rest; --format json enthält alle</translation>
    </message>
    <message>
        <source>the pattern %1 matches no file of the project; excluded and ignored files do not count</source>
        <translation>das Muster %1 passt zu keiner Datei des Projekts; ausgeschlossene und ignorierte Dateien zählen nicht</translation>
    </message>
    <message>
        <source>no such revision in this shallow clone; git fetch --unshallow brings the rest</source>
        <translation>diese Revision fehlt in diesem flachen Klon; git fetch --unshallow holt den Rest</translation>
    </message>
    <message numerus="yes">
        <source>warning: and %n more file(s): %1</source>
        <translation>
            <numerusform>Warnung: und %n weitere Datei: %1</numerusform>
            <numerusform>Warnung: und %n weitere Dateien: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed maps</source>
        <translation>Geänderte Maps</translation>
    </message>
    <message>
        <source>Include changes</source>
        <translation>Geänderte Includes</translation>
    </message>
    <message>
        <source>still includes %1</source>
        <translation>bindet noch %1 ein</translation>
    </message>
    <message>
        <source>Includes of a header that is no longer there</source>
        <translation>Includes eines Headers, den es nicht mehr gibt</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>Nur die ersten %L1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Include rules</source>
        <translation>Include-Regeln</translation>
    </message>
    <message>
        <source>--weight must be one of: %1</source>
        <translation>--weight muss einer dieser Werte sein: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln root file(s) pull in %1 headers in total.</source>
        <translation>
            <numerusform>%Ln Wurzeldatei bindet insgesamt %1 Header ein.</numerusform>
            <numerusform>%Ln Wurzeldateien binden insgesamt %1 Header ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines read</source>
        <translation>Gelesene Zeilen</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 Mrd.</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 Mio.</translation>
    </message>
    <message numerus="yes">
        <source>The compiler reads about %1 lines for %Ln root file(s).</source>
        <translation>
            <numerusform>Der Compiler liest etwa %1 Zeilen für %Ln Wurzeldatei.</numerusform>
            <numerusform>Der Compiler liest etwa %1 Zeilen für %Ln Wurzeldateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>code can be checked only against two whole releases</source>
        <translation>Code lässt sich nur gegen zwei ganze Versionen prüfen</translation>
    </message>
    <message>
        <source>none of these sources includes a header of %1</source>
        <translation>keine dieser Quellen bindet einen Header von %1 ein</translation>
    </message>
    <message>
        <source>%1, in total: %2 before and %3 after (%4).</source>
        <translation>%1, insgesamt: vorher %2, nachher %3 (%4).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) are only likely.</source>
        <translation>
            <numerusform>%Ln Include ist nur wahrscheinlich.</numerusform>
            <numerusform>%Ln Includes sind nur wahrscheinlich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) depend on an #if.</source>
        <translation>
            <numerusform>%Ln Include hängt von einem #if ab.</numerusform>
            <numerusform>%Ln Includes hängen von einem #if ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) may include more than is known.</source>
        <translation>
            <numerusform>%Ln Datei bindet vielleicht mehr ein als bekannt.</numerusform>
            <numerusform>%Ln Dateien binden vielleicht mehr ein als bekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard headers count as in %1, the default.</source>
        <translation>Standard-Header zählen wie in %1, der Voreinstellung.</translation>
    </message>
    <message>
        <source>Standard headers count as in %1, as you chose.</source>
        <translation>Standard-Header zählen wie in %1, wie gewählt.</translation>
    </message>
    <message>
        <source>Standard headers count as in %1, as the compile commands say.</source>
        <translation>Standard-Header zählen wie in %1, gemäß den Compilerbefehlen.</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Nicht gezählt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test file(s)</source>
        <translation>
            <numerusform>%Ln Testdatei</numerusform>
            <numerusform>%Ln Testdateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example file(s)</source>
        <translation>
            <numerusform>%Ln Beispieldatei</numerusform>
            <numerusform>%Ln Beispieldateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln third-party file(s)</source>
        <translation>
            <numerusform>%Ln fremde Datei</numerusform>
            <numerusform>%Ln fremde Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of tests, examples or third parties count too.</source>
        <translation>
            <numerusform>%Ln Datei aus Tests, Beispielen oder fremdem Code zählt mit.</numerusform>
            <numerusform>%Ln Dateien aus Tests, Beispielen oder fremdem Code zählen mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>Beiseitegelassen: %1.</translation>
    </message>
    <message>
        <source>%1 brings them in.</source>
        <translation>Mit %1 zählen sie mit.</translation>
    </message>
    <message>
        <source>The totals are not comparable: one release lacks pages or includes that the other shows.</source>
        <translation>Die Summen sind nicht vergleichbar: Einer Version fehlen Seiten oder Includes, die die andere zeigt.</translation>
    </message>
    <message>
        <source>Reads %1 lines</source>
        <translation>Liest %1 Zeilen</translation>
    </message>
    <message>
        <source>Lines read through it</source>
        <translation>Darüber gelesene Zeilen</translation>
    </message>
    <message>
        <source>Lines read for it</source>
        <translation>Dafür gelesene Zeilen</translation>
    </message>
    <message>
        <source>The compiler reads %1 lines</source>
        <translation>Der Compiler liest %1 Zeilen</translation>
    </message>
    <message>
        <source>Its source files pull in %L1 headers</source>
        <translation>Die Quelldateien binden %L1 Header ein</translation>
    </message>
    <message>
        <source>%1; not comparable with the release before</source>
        <translation>%1; nicht mit der Vorversion vergleichbar</translation>
    </message>
    <message>
        <source>%1, and drops %2</source>
        <translation>%1 und entfernt %2</translation>
    </message>
    <message>
        <source>%1, and adds %2</source>
        <translation>%1 und ergänzt %2</translation>
    </message>
    <message>
        <source>%3: %L1 this way, %L2 the other way</source>
        <translation>%3: %L1 in diese Richtung, %L2 in die andere</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Third-party</source>
        <translation>Fremdcode</translation>
    </message>
    <message>
        <source>Against the layering: these includes close a loop of folders.</source>
        <translation>Gegen die Schichtung: Diese Includes schließen einen Kreis von Ordnern.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n cycle(s) today. With --since, this rule lets only old ones pass.</source>
        <translation>
            <numerusform>Heute gibt es %n Zyklus. Mit --since lässt diese Regel nur alte durch.</numerusform>
            <numerusform>Heute gibt es %n Zyklen. Mit --since lässt diese Regel nur alte durch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each layer may include only those after it. That holds today.</source>
        <translation>Jede Schicht darf nur die folgenden einbinden. Das gilt heute.</translation>
    </message>
    <message>
        <source>Most of the code follows this order, but not all. Adopt it with --since.</source>
        <translation>Der meiste Code folgt dieser Reihenfolge, aber nicht aller. Führen Sie sie mit --since ein.</translation>
    </message>
    <message>
        <source>That was %1 without the cuts, a change of %2.</source>
        <translation>Ohne die Schnitte waren es %1, eine Änderung um %2.</translation>
    </message>
    <message>
        <source>That was %1 before, a change of %2.</source>
        <translation>Vorher waren es %1, eine Änderung um %2.</translation>
    </message>
    <message>
        <source>The earlier release is not comparable.</source>
        <translation>Die frühere Version ist nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%1. But it exists only under an #if, such as that of %2: %3</source>
        <translation>%1. Er besteht aber nur unter einem #if, etwa dem von %2: %3</translation>
    </message>
    <message>
        <source>This file is a test.</source>
        <translation>Diese Datei ist ein Test.</translation>
    </message>
    <message>
        <source>This file is an example.</source>
        <translation>Diese Datei ist ein Beispiel.</translation>
    </message>
    <message>
        <source>This file is third-party code.</source>
        <translation>Diese Datei ist fremder Code.</translation>
    </message>
    <message>
        <source>This is a public header.</source>
        <translation>Dies ist ein öffentlicher Header.</translation>
    </message>
    <message>
        <source> (%1 dropped %2)</source>
        <translation> (%1 hat %2 entfernt)</translation>
    </message>
    <message>
        <source> (%1 took over %2)</source>
        <translation> (%1 hat %2 übernommen)</translation>
    </message>
    <message>
        <source>it</source>
        <comment>the edited file, as the subject of a clause</comment>
        <translation>die Datei</translation>
    </message>
    <message>
        <source>%1 such as %2</source>
        <translation>%1 wie %2</translation>
    </message>
    <message>
        <source>%1, so it brings in %2 more lines, though no source file here reads more</source>
        <translation>%1 und bringt so %2 Zeilen mehr mit, doch keine Quelldatei hier liest mehr</translation>
    </message>
    <message>
        <source>%1, so it brings in %2 fewer lines, though no source file here reads less</source>
        <translation>%1 und bringt so %2 Zeilen weniger mit, doch keine Quelldatei hier liest weniger</translation>
    </message>
    <message>
        <source>%1, but no file reads more or less</source>
        <translation>%1, doch keine Datei liest mehr oder weniger</translation>
    </message>
    <message>
        <source>%1, but no file gains or loses a header</source>
        <translation>%1, doch keine Datei gewinnt oder verliert einen Header</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>lines or headers</comment>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <comment>lines or headers</comment>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>%1 more and %2 fewer</source>
        <comment>lines or headers</comment>
        <translation>%1 mehr und %2 weniger</translation>
    </message>
    <message>
        <source>%1, so %2 reads %3 lines</source>
        <translation>%1; so liest %2 an Zeilen %3</translation>
    </message>
    <message>
        <source>%1, so %2 pulls in %3 header</source>
        <translation>%1; so bindet %2 an Headern %3 ein</translation>
    </message>
    <message>
        <source>%1, so %2 pulls in %3 headers</source>
        <translation>%1; so bindet %2 an Headern %3 ein</translation>
    </message>
    <message>
        <source>%1, so %2 read %3 lines in all</source>
        <translation>%1; so lesen %2 an Zeilen insgesamt %3</translation>
    </message>
    <message>
        <source>%1, so %2 pull in %3 headers in all</source>
        <translation>%1; so binden %2 an Headern insgesamt %3 ein</translation>
    </message>
    <message>
        <source>%1 of the build</source>
        <translation>%1 des Builds</translation>
    </message>
    <message>
        <source>Lines that the compiler reads, summed over the source files</source>
        <translation>Zeilen, die der Compiler liest, summiert über die Quelldateien</translation>
    </message>
    <message>
        <source>Lines that the compiler reads, summed over the headers, each by itself</source>
        <translation>Zeilen, die der Compiler liest, summiert über die Header, jeder für sich</translation>
    </message>
    <message>
        <source>Public headers that now include private ones</source>
        <translation>Öffentliche Header, die nun private einbinden</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>total not comparable</source>
        <translation>Summe nicht vergleichbar</translation>
    </message>
    <message>
        <source>The lines are those that the compiler reads, summed over the source files.</source>
        <translation>Die Zeilen sind die, die der Compiler liest, summiert über die Quelldateien.</translation>
    </message>
    <message>
        <source>These point upward in the order of the folders that most of the code follows.</source>
        <translation>Diese zeigen in der Ordnerfolge, der der meiste Code folgt, nach oben.</translation>
    </message>
    <message>
        <source>These point upward, in the order of the folders that leaves fewest such includes.</source>
        <translation>Diese zeigen nach oben, in der Ordnerfolge mit den wenigsten solchen Includes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln Ordner</numerusform>
            <numerusform>%Ln Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s)</source>
        <translation>
            <numerusform>%Ln externer Header</numerusform>
            <numerusform>%Ln externe Header</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s)</source>
        <translation>
            <numerusform>%Ln Include</numerusform>
            <numerusform>%Ln Includes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cycle(s)</source>
        <translation>
            <numerusform>%Ln Zyklus</numerusform>
            <numerusform>%Ln Zyklen</numerusform>
        </translation>
    </message>
    <message>
        <source>The compiler would read no less.</source>
        <translation>Der Compiler läse nicht weniger.</translation>
    </message>
    <message>
        <source>The compiler would read %1 fewer lines, of %2.</source>
        <translation>Der Compiler läse %1 Zeilen weniger, von %2.</translation>
    </message>
    <message>
        <source>Lines that would go if one of its own includes were cut:</source>
        <translation>Zeilen, die mit einem seiner eigenen Includes wegfielen:</translation>
    </message>
    <message>
        <source>Lines that would go if one include were cut.</source>
        <translation>Zeilen, die mit einem Include wegfielen.</translation>
    </message>
    <message>
        <source>lines that the compiler reads (%1)</source>
        <translation>Zeilen liest der Compiler (%1)</translation>
    </message>
    <message>
        <source>The totals in lines are not comparable, since some listings are missing.</source>
        <translation>Die Summen in Zeilen sind nicht vergleichbar, da einige Listings fehlen.</translation>
    </message>
    <message numerus="yes">
        <source>This is only what concerns the %Ln header(s) that %1 includes.</source>
        <translation>
            <numerusform>Dies betrifft nur den %Ln Header, den %1 einbindet.</numerusform>
            <numerusform>Dies betrifft nur die %Ln Header, die %1 einbindet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all changes</source>
        <translation>Alle Änderungen zeigen</translation>
    </message>
    <message>
        <source>Count only the code</source>
        <translation>Nur den Code zählen</translation>
    </message>
    <message>
        <source>put %1 under an #if</source>
        <translation>hat %1 unter ein #if gestellt</translation>
    </message>
    <message>
        <source>dropped %1</source>
        <translation>hat %1 entfernt</translation>
    </message>
    <message>
        <source>%1 put %2 under an #if</source>
        <translation>%1 hat %2 unter ein #if gestellt</translation>
    </message>
    <message>
        <source>; included by %1</source>
        <translation>; eingebunden von %1</translation>
    </message>
    <message>
        <source>loses %1, since %2</source>
        <translation>verliert %1, denn %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln public header(s)</source>
        <translation>
            <numerusform>%Ln öffentlicher Header</numerusform>
            <numerusform>%Ln öffentliche Header</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, so %2 loses %3</source>
        <translation>%1; so verliert %2 %3</translation>
    </message>
    <message>
        <source>May break your code</source>
        <translation>Kann Ihren Code brechen</translation>
    </message>
    <message>
        <source>Each header that you include is still there, and brings in all that you got from it.</source>
        <translation>Jeder Header, den Sie einbinden, ist noch da und bringt alles mit, was Sie von ihm bekamen.</translation>
    </message>
    <message>
        <source>No longer brought in:</source>
        <translation>Nicht mehr mitgebracht:</translation>
    </message>
    <message>
        <source>Now brought in only under an #if:</source>
        <translation>Nur noch unter einem #if mitgebracht:</translation>
    </message>
    <message>
        <source>Not certain, since these may still come another way, or came only under an #if:</source>
        <translation>Nicht sicher, da diese noch auf anderem Weg kommen können oder nur unter einem #if kamen:</translation>
    </message>
    <message>
        <source>count test, example or third-party files too; parted by commas</source>
        <translation>Dateien der Rollen test, example oder third-party mitzählen; durch Kommas getrennt</translation>
    </message>
    <message>
        <source>count the lines of standard headers by this standard; c++17 by default</source>
        <translation>die Zeilen der Standard-Header nach diesem Standard zählen; Vorgabe ist c++17</translation>
    </message>
    <message>
        <source>--with takes test, example and third-party, and not %1</source>
        <translation>--with nimmt test, example und third-party, nicht %1</translation>
    </message>
    <message>
        <source>--std takes a standard such as c++20 or c11, and not %1</source>
        <translation>--std nimmt einen Standard wie c++20 oder c11, nicht %1</translation>
    </message>
    <message>
        <source>this must start with [%1], in single brackets</source>
        <translation>dies muss mit [%1] in einfachen Klammern beginnen</translation>
    </message>
    <message>
        <source>only what concerns the headers that these sources include</source>
        <translation>nur, was die Header betrifft, die diese Quellen einbinden</translation>
    </message>
    <message>
        <source>count lines, as by default where they are known, or files</source>
        <translation>Zeilen zählen (lines; Vorgabe, wo sie bekannt sind) oder Dateien (files)</translation>
    </message>
    <message>
        <source>All that the compiler reads for the file, with the standard headers</source>
        <translation>Alles, was der Compiler für die Datei liest, samt Standard-Headern</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Tests, examples and third-party code are set aside, and come last</source>
        <translation>Tests, Beispiele und fremder Code bleiben beiseite und stehen zuletzt</translation>
    </message>
    <message>
        <source>Check M&amp;y Code…</source>
        <translation>Meinen &amp;Code prüfen…</translation>
    </message>
    <message>
        <source>%1: %2 → %3 (%4).</source>
        <translation>%1: %2 → %3 (%4).</translation>
    </message>
    <message>
        <source>As compiled, or else C++17</source>
        <translation>Wie übersetzt, sonst C++17</translation>
    </message>
    <message>
        <source>Count lines as in</source>
        <translation>Zeilen zählen wie in</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitegelegt</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Third-party code</source>
        <translation>Fremder Code</translation>
    </message>
    <message>
        <source>Tangle: %1</source>
        <translation>Knäuel: %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) point up</source>
        <translation>
            <numerusform>%Ln Include zeigt nach oben</numerusform>
            <numerusform>%Ln Includes zeigen nach oben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These folders all reach each other through includes. In the best order found, %Ln include(s) point upward.</source>
        <translation>
            <numerusform>Diese Ordner erreichen einander alle über Includes. In der besten gefundenen Reihenfolge zeigt %Ln Include nach oben.</numerusform>
            <numerusform>Diese Ordner erreichen einander alle über Includes. In der besten gefundenen Reihenfolge zeigen %Ln Includes nach oben.</numerusform>
        </translation>
    </message>
    <message>
        <source>These folders do not include each other, and stand equally high in the layering.</source>
        <translation>Diese Ordner binden einander nicht ein und stehen in der Schichtung gleich hoch.</translation>
    </message>
    <message>
        <source>This is set aside as tests, examples or third-party code, so the overview draws no arrows for it.</source>
        <translation>Dies ist als Tests, Beispiele oder fremder Code beiseitegelegt, daher zeichnet die Übersicht dafür keine Pfeile.</translation>
    </message>
    <message>
        <source>Show the commits between these tags</source>
        <translation>Die Commits zwischen diesen Tags zeigen</translation>
    </message>
    <message>
        <source>Or double-click the step in the timeline</source>
        <translation>Oder den Schritt in der Zeitleiste doppelklicken</translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln include(s) to free %1</source>
        <translation>
            <numerusform>%Ln Include kappen, um %1 zu lösen</numerusform>
            <numerusform>%Ln Includes kappen, um %1 zu lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to try it</source>
        <translation>Zum Ausprobieren klicken</translation>
    </message>
    <message>
        <source>What would untangle it most</source>
        <translation>Was es am meisten entwirren würde</translation>
    </message>
    <message>
        <source>What would free it from its tangle</source>
        <translation>Was ihn aus seinem Knäuel lösen würde</translation>
    </message>
    <message>
        <source>± includes</source>
        <translation>± Includes</translation>
    </message>
    <message>
        <source>± pulled in</source>
        <translation>± hereingezogen</translation>
    </message>
    <message>
        <source>± includers</source>
        <translation>± Einbinder</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>beiseitegelegt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln arrow(s) left out</source>
        <translation>
            <numerusform>%Ln Pfeil weggelassen</numerusform>
            <numerusform>%Ln Pfeile weggelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>See all in the matrix</source>
        <translation>Alle in der Matrix ansehen</translation>
    </message>
    <message>
        <source>An arrow is left out where a chain of others leads the same way, and a tangle shows only its heaviest.</source>
        <translation>Ein Pfeil fehlt, wo eine Kette anderer denselben Weg führt, und ein Knäuel zeigt nur seine schwersten.</translation>
    </message>
    <message>
        <source>This does not apply here.</source>
        <translation>Das ist hier nicht anwendbar.</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>Alle Befehle</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Einige Buchstaben eines Befehls eingeben</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Open, save and close</source>
        <translation>Öffnen, speichern und schließen</translation>
    </message>
    <message>
        <source>Find something</source>
        <translation>Etwas finden</translation>
    </message>
    <message>
        <source>See a whole project</source>
        <translation>Ein ganzes Projekt sehen</translation>
    </message>
    <message>
        <source>Follow includes</source>
        <translation>Includes folgen</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Das Bild ändern</translation>
    </message>
    <message>
        <source>Doxygen&apos;s picture, in the Original layout</source>
        <translation>Doxygens Bild, in der Anordnung „Original“</translation>
    </message>
    <message>
        <source>Compare releases</source>
        <translation>Releases vergleichen</translation>
    </message>
    <message>
        <source>Travel along a timeline</source>
        <translation>Eine Zeitleiste entlanggehen</translation>
    </message>
    <message>
        <source>Show the commits between two tags</source>
        <translation>Die Commits zwischen zwei Tags zeigen</translation>
    </message>
    <message>
        <source>Try cutting includes</source>
        <translation>Includes probeweise kappen</translation>
    </message>
    <message>
        <source>Move between the panels</source>
        <translation>Zwischen den Bereichen wechseln</translation>
    </message>
    <message>
        <source>Edit a map</source>
        <translation>Eine Map bearbeiten</translation>
    </message>
    <message>
        <source>All &amp;Commands…</source>
        <translation>Alle &amp;Befehle…</translation>
    </message>
    <message>
        <source>some arrows are left out; select a box to see all of its own</source>
        <translation>einige Pfeile fehlen; ein gewählter Kasten zeigt alle seine eigenen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) read</source>
        <translation>
            <numerusform>%Ln Seite gelesen</numerusform>
            <numerusform>%Ln Seiten gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is what the open map knows of %1. The rest is in the docs that the map came from.</source>
        <translation>Das weiß die geöffnete Map über %1. Der Rest steht in der Dokumentation, aus der die Map stammt.</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Deklarationen</translation>
    </message>
    <message>
        <source>Compare the declarations</source>
        <translation>Die Deklarationen vergleichen</translation>
    </message>
    <message>
        <source>Reading the pages of the classes…</source>
        <translation>Die Seiten der Klassen werden gelesen…</translation>
    </message>
    <message>
        <source>No known declaration changed.</source>
        <translation>Keine bekannte Deklaration hat sich geändert.</translation>
    </message>
    <message>
        <source>What changed in it is not known.</source>
        <translation>Was sich darin geändert hat, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Which lines differ is not known.</source>
        <translation>Welche Zeilen sich unterscheiden, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>No line differs.</source>
        <translation>Keine Zeile unterscheidet sich.</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>wahrscheinlich</translation>
    </message>
    <message>
        <source>The docs have no listing of this file.</source>
        <translation>Die Dokumentation hat kein Listing dieser Datei.</translation>
    </message>
    <message>
        <source>this listing is cut short</source>
        <translation>dieses Listing ist abgeschnitten</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>%L1 entfernt</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>%L1 geändert</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>%L1 hinzugefügt</translation>
    </message>
    <message>
        <source>Whether declarations changed is not known. That takes two Doxygen docs whose pages have their tables of members.</source>
        <translation>Ob sich Deklarationen geändert haben, ist nicht bekannt. Dazu braucht es zwei Doxygen-Dokumentationen, deren Seiten ihre Elementtabellen haben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) are missing or cut short, so what they declare is not known.</source>
        <translation>
            <numerusform>%Ln Seite fehlt oder ist abgeschnitten, daher ist nicht bekannt, was sie deklariert.</numerusform>
            <numerusform>%Ln Seiten fehlen oder sind abgeschnitten, daher ist nicht bekannt, was sie deklarieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>This reads the page of every class, in both releases.</source>
        <translation>Das liest die Seite jeder Klasse, in beiden Releases.</translation>
    </message>
    <message>
        <source>In headers that the docs do not name</source>
        <translation>In Headern, die die Dokumentation nicht nennt</translation>
    </message>
    <message>
        <source>ƒ: its declarations changed</source>
        <translation>ƒ: seine Deklarationen haben sich geändert</translation>
    </message>
    <message>
        <source>also compare the classes, functions and macros of two docs</source>
        <translation>auch die Klassen, Funktionen und Makros zweier Dokumentationen vergleichen</translation>
    </message>
    <message>
        <source>declarations changed</source>
        <translation>Deklarationen geändert</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Show the changes side by side</source>
        <translation>Die Änderungen nebeneinander zeigen</translation>
    </message>
    <message>
        <source>Give the page half the window (F4)</source>
        <translation>Der Seite das halbe Fenster geben (F4)</translation>
    </message>
    <message>
        <source>Give the page the whole window (Shift+F4)</source>
        <translation>Der Seite das ganze Fenster geben (Umschalt+F4)</translation>
    </message>
    <message>
        <source>%1 has no such page.</source>
        <translation>%1 hat keine solche Seite.</translation>
    </message>
    <message>
        <source>no editor is known for this file; run the command Choose the Editor</source>
        <translation>für diese Datei ist kein Editor bekannt; führen Sie den Befehl „Editor wählen“ aus</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>In dieser Seite suchen</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Die Suche schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Find a file or name</source>
        <translation>Datei oder Namen finden</translation>
    </message>
    <message>
        <source>Find a file or name (%1)</source>
        <translation>Datei oder Namen finden (%1)</translation>
    </message>
    <message>
        <source>Nothing here has this name.</source>
        <translation>Nichts hier hat diesen Namen.</translation>
    </message>
    <message>
        <source>Classes, functions and macros</source>
        <translation>Klassen, Funktionen und Makros</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>Page in Half the Window</source>
        <translation>Seite im halben Fenster</translation>
    </message>
    <message>
        <source>Page in the Whole Window</source>
        <translation>Seite im ganzen Fenster</translation>
    </message>
    <message>
        <source>Count the files set aside too</source>
        <translation>Die beiseitegelegten Dateien mitzählen</translation>
    </message>
    <message>
        <source>Tangles of folders</source>
        <translation>Knäuel von Ordnern</translation>
    </message>
    <message>
        <source>No longer in a tangle: %1</source>
        <translation>Nicht mehr in einem Knäuel: %1</translation>
    </message>
    <message>
        <source>includes that point up, once their tangle is selected</source>
        <translation>Includes nach oben, sobald ihr Knäuel gewählt ist</translation>
    </message>
    <message>
        <source>a picture of this size or format cannot be written</source>
        <translation>ein Bild dieser Größe oder dieses Formats lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>no page in its folder shows this map</source>
        <translation>keine Seite in ihrem Ordner zeigt diese Map</translation>
    </message>
    <message>
        <source>only docs in a folder, an archive or a revision can be published</source>
        <translation>nur Dokumentation in einem Ordner, einem Archiv oder einer Revision lässt sich veröffentlichen</translation>
    </message>
    <message>
        <source>Incmap has published this; give it the docs as Doxygen wrote them</source>
        <translation>dies hat Incmap veröffentlicht; geben Sie die Dokumentation so an, wie Doxygen sie geschrieben hat</translation>
    </message>
    <message>
        <source>the copy must lie apart from the docs</source>
        <translation>die Kopie muss außerhalb der Dokumentation liegen</translation>
    </message>
    <message>
        <source>this is not a folder</source>
        <translation>dies ist kein Ordner</translation>
    </message>
    <message>
        <source>this folder holds other files, such as %1</source>
        <translation>dieser Ordner enthält andere Dateien, etwa %1</translation>
    </message>
    <message>
        <source>this folder could not be replaced</source>
        <translation>dieser Ordner ließ sich nicht ersetzen</translation>
    </message>
    <message>
        <source>the name must end in .svg, .png, .pdf or .html</source>
        <translation>der Name muss auf .svg, .png, .pdf oder .html enden</translation>
    </message>
    <message>
        <source>Update the &amp;Page…</source>
        <translation>&amp;HTML-Seite aktualisieren…</translation>
    </message>
    <message>
        <source>Update the Page</source>
        <translation>HTML-Seite aktualisieren</translation>
    </message>
    <message>
        <source>Graphviz moves every box. After you save, Update the Page draws the picture again. You can undo this.</source>
        <translation>Graphviz verschiebt jeden Kasten. Nach dem Speichern zeichnet „HTML-Seite aktualisieren“ das Bild neu. Sie können dies rückgängig machen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The page could not be updated.</source>
        <translation>Die Seite ließ sich nicht aktualisieren.</translation>
    </message>
    <message>
        <source>To show this map in its page, these files will change:</source>
        <translation>Damit die Seite diese Map zeigt, ändern sich diese Dateien:</translation>
    </message>
    <message>
        <source>These files did change: %1</source>
        <translation>Diese Dateien wurden geändert: %1</translation>
    </message>
    <message>
        <source>The page shows this map now.</source>
        <translation>Die Seite zeigt jetzt diese Map.</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Seite öffnen</translation>
    </message>
    <message>
        <source>Back to the report</source>
        <translation>Zurück zum Bericht</translation>
    </message>
    <message>
        <source>It may include more than is known.</source>
        <translation>Sie bindet vielleicht mehr ein, als bekannt ist.</translation>
    </message>
    <message>
        <source>an HTML report takes a whole release; export one graph as .svg</source>
        <translation>ein HTML-Bericht braucht ein ganzes Release; exportieren Sie einen einzelnen Graphen als .svg</translation>
    </message>
    <message>
        <source>Find a file or folder</source>
        <translation>Datei oder Ordner suchen</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>What changed since %1</source>
        <translation>Was sich seit %1 geändert hat</translation>
    </message>
    <message>
        <source>Which folder includes which</source>
        <translation>Welcher Ordner welchen einbindet</translation>
    </message>
    <message>
        <source>--publish takes a folder of Doxygen&apos;s HTML pages</source>
        <translation>--publish braucht einen Ordner mit HTML-Seiten von Doxygen</translation>
    </message>
    <message>
        <source>this view has no picture; export it as .html</source>
        <translation>diese Ansicht hat kein Bild; exportieren Sie sie als .html</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The whole report as one web page</source>
        <translation>Der ganze Bericht als eine Webseite</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>save the canvas as .svg, .png or .pdf, or the whole report as .html, and exit</source>
        <translation>die Zeichenfläche als .svg, .png oder .pdf oder den ganzen Bericht als .html speichern und beenden</translation>
    </message>
    <message>
        <source>write a copy of the docs with Incmap&apos;s graphs in its pages, and exit</source>
        <translation>eine Kopie der Dokumentation mit den Graphen von Incmap in ihren Seiten schreiben und beenden</translation>
    </message>
    <message>
        <source>with --publish, mark what changed since these docs</source>
        <translation>mit --publish markieren, was sich seit dieser Dokumentation geändert hat</translation>
    </message>
    <message>
        <source>Reading the docs…</source>
        <translation>Dokumentation wird gelesen…</translation>
    </message>
    <message>
        <source>Publishing: %L1 of %L2</source>
        <translation>Veröffentlichen: %L1 von %L2</translation>
    </message>
    <message>
        <source>write it as: incmap DOCS --publish OUT [--since OLD]</source>
        <translation>schreiben Sie es so: incmap DOKU --publish ZIEL [--since ALT]</translation>
    </message>
    <message>
        <source>the compiler can be asked only with a compilation database; name one with --compile-commands</source>
        <translation>der Compiler lässt sich nur mit einer Kompilierungsdatenbank fragen; geben Sie eine mit --compile-commands an</translation>
    </message>
    <message>
        <source>these commands have changed since you agreed to run them</source>
        <translation>diese Befehle haben sich geändert, seit Sie ihrer Ausführung zugestimmt haben</translation>
    </message>
    <message>
        <source>its command cannot be made to read a copy of %1</source>
        <translation>ihr Befehl lässt sich nicht auf eine Kopie von %1 umlenken</translation>
    </message>
    <message>
        <source>its command runs in %1, and there is no such folder</source>
        <translation>ihr Befehl läuft in %1, und diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>the compiler failed, and did not say why</source>
        <translation>der Compiler ist ohne Angabe eines Grundes gescheitert</translation>
    </message>
    <message>
        <source>Measuring: %1 of %2</source>
        <translation>Messen: %1 von %2</translation>
    </message>
    <message>
        <source>this could not be measured: %1</source>
        <translation>dies ließ sich nicht messen: %1</translation>
    </message>
    <message>
        <source>the sources cannot be copied here: %1</source>
        <translation>die Quellen lassen sich nicht hierher kopieren: %1</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>%1 lässt sich nicht ausführen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no answer in %n second(s), and was ended</source>
        <translation>
            <numerusform>%1 hat %n Sekunde lang nicht geantwortet und wurde beendet</numerusform>
            <numerusform>%1 hat %n Sekunden lang nicht geantwortet und wurde beendet</numerusform>
        </translation>
    </message>
    <message>
        <source>only GCC and Clang can be asked, and %1 is another compiler</source>
        <translation>nur GCC und Clang lassen sich fragen, und %1 ist ein anderer Compiler</translation>
    </message>
    <message>
        <source>these are docs, and the compiler can measure only sources</source>
        <translation>dies ist eine Dokumentation, und der Compiler kann nur Quellen messen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln root file(s) could not be measured, and are missing from these figures.</source>
        <translation>
            <numerusform>%Ln Wurzeldatei ließ sich nicht messen und fehlt in diesen Zahlen.</numerusform>
            <numerusform>%Ln Wurzeldateien ließen sich nicht messen und fehlen in diesen Zahlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lines are estimated, with no compiler.</source>
        <translation>Die Zeilen sind ohne Compiler geschätzt.</translation>
    </message>
    <message>
        <source>The lines were measured with %1.</source>
        <translation>Die Zeilen wurden mit %1 gemessen.</translation>
    </message>
    <message>
        <source>lines that the compiler reads for it, as measured</source>
        <translation>Zeilen, die der Compiler dafür liest, gemessen</translation>
    </message>
    <message>
        <source>lines that the compiler reads for it, as estimated</source>
        <translation>Zeilen, die der Compiler dafür liest, geschätzt</translation>
    </message>
    <message>
        <source>The compiler would read one line less, of %1.</source>
        <translation>Der Compiler läse von %1 Zeilen eine weniger.</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>replaced with %1</source>
        <translation>ersetzt durch %1</translation>
    </message>
    <message>
        <source>%1, with includes added to %2</source>
        <translation>%1, mit neuen Includes in %2</translation>
    </message>
    <message>
        <source>Only the configuration in the compilation database was checked.</source>
        <translation>Geprüft wurde nur die Konfiguration der Kompilierungsdatenbank.</translation>
    </message>
    <message>
        <source>Code outside the project may rely on what the public headers brought in.</source>
        <translation>Code außerhalb des Projekts kann sich auf das verlassen, was die öffentlichen Header mitbrachten.</translation>
    </message>
    <message>
        <source>Trimmed includes</source>
        <translation>Gekürzte Includes</translation>
    </message>
    <message>
        <source>No include could be trimmed.</source>
        <translation>Kein Include ließ sich streichen.</translation>
    </message>
    <message>
        <source>It was stopped early, and this is the patch so far.</source>
        <translation>Die Arbeit wurde vorzeitig beendet; dies ist der bisherige Patch.</translation>
    </message>
    <message>
        <source>The time ran out before every include was tried.</source>
        <translation>Die Zeit lief ab, bevor jedes Include versucht war.</translation>
    </message>
    <message>
        <source>%1 gives it more.</source>
        <translation>%1 gibt mehr davon.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s) do not compile as they are, and were not checked.</source>
        <translation>
            <numerusform>%Ln Einheit lässt sich schon jetzt nicht übersetzen und wurde nicht geprüft.</numerusform>
            <numerusform>%Ln Einheiten lassen sich schon jetzt nicht übersetzen und wurden nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edits, with the lines that each saves</source>
        <translation>Änderungen, mit den jeweils gesparten Zeilen</translation>
    </message>
    <message>
        <source>no longer brings in %1</source>
        <translation>bringt %1 nicht mehr mit</translation>
    </message>
    <message>
        <source>Public headers that now bring in less</source>
        <translation>Öffentliche Header, die jetzt weniger mitbringen</translation>
    </message>
    <message>
        <source>Includes that stay</source>
        <translation>Includes, die bleiben</translation>
    </message>
    <message>
        <source>run those commands as a preprocessor, and count the lines that they read</source>
        <translation>diese Befehle als Präprozessor ausführen und die gelesenen Zeilen zählen</translation>
    </message>
    <message>
        <source>--measure needs --compile-commands</source>
        <translation>--measure braucht --compile-commands</translation>
    </message>
    <message>
        <source>this does not compile as it is: %1</source>
        <translation>dies lässt sich schon jetzt nicht übersetzen: %1</translation>
    </message>
    <message>
        <source>Compiling the project as it is: %1 of %2</source>
        <translation>Das Projekt wird unverändert übersetzt: %1 von %2</translation>
    </message>
    <message>
        <source>its code would change, since it would lack a macro</source>
        <translation>ihr Code würde sich ändern, weil ein Makro fehlte</translation>
    </message>
    <message>
        <source>new warning: %1</source>
        <translation>neue Warnung: %1</translation>
    </message>
    <message>
        <source>its object would need %1</source>
        <translation>ihre Objektdatei bräuchte %1</translation>
    </message>
    <message>
        <source>its object would define %1</source>
        <translation>ihre Objektdatei würde %1 definieren</translation>
    </message>
    <message>
        <source>its object would lose %1</source>
        <translation>ihre Objektdatei verlöre %1</translation>
    </message>
    <message>
        <source>it saves too little for the files that would need it instead</source>
        <translation>es spart zu wenig für die Dateien, die es stattdessen bräuchten</translation>
    </message>
    <message>
        <source>%1 may need %2 in a branch that was not compiled</source>
        <translation>%1 braucht %2 vielleicht in einem Zweig, der nicht übersetzt wurde</translation>
    </message>
    <message>
        <source>%1 needs it</source>
        <translation>%1 braucht es</translation>
    </message>
    <message>
        <source>%1 may need it for %2, in code that was not compiled</source>
        <translation>%1 braucht es vielleicht für %2, in Code, der nicht übersetzt wurde</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 verwendet %2</translation>
    </message>
    <message>
        <source>%1 would have to include %2, but gets that only under an #if</source>
        <translation>%1 müsste %2 einbinden, erhält das aber nur unter einem #if</translation>
    </message>
    <message>
        <source>no unit compiles it</source>
        <translation>keine Einheit übersetzt es</translation>
    </message>
    <message>
        <source>a patch cannot change that file</source>
        <translation>ein Patch kann diese Datei nicht ändern</translation>
    </message>
    <message>
        <source>it is the file&apos;s own header</source>
        <translation>es ist der eigene Header der Datei</translation>
    </message>
    <message>
        <source>the file is there only to include others</source>
        <translation>die Datei dient nur dazu, andere einzubinden</translation>
    </message>
    <message>
        <source>users get it through the library&apos;s main header</source>
        <translation>die Nutzer erhalten es über den Haupt-Header der Bibliothek</translation>
    </message>
    <message>
        <source>nearly all code uses its types</source>
        <translation>fast jeder Code verwendet seine Typen</translation>
    </message>
    <message>
        <source>it stands under an #if</source>
        <translation>es steht unter einem #if</translation>
    </message>
    <message>
        <source>it is marked to stay, or is no plain line at the top of its file</source>
        <translation>es ist als bleibend markiert oder keine einfache Zeile am Anfang der Datei</translation>
    </message>
    <message>
        <source>there was no time left to check it</source>
        <translation>zum Prüfen blieb keine Zeit</translation>
    </message>
    <message>
        <source>Trying %1 without %2</source>
        <translation>Versuch: %1 ohne %2</translation>
    </message>
    <message>
        <source>the lines around the change in %1 are not UTF-8</source>
        <translation>die Zeilen um die Änderung in %1 sind kein UTF-8</translation>
    </message>
    <message>
        <source>%1% saved so far. %2</source>
        <translation>Bisher %1 % gespart. %2</translation>
    </message>
    <message>
        <source>these are docs, and only sources can be patched</source>
        <translation>dies ist eine Dokumentation, und nur Quellen lassen sich patchen</translation>
    </message>
    <message>
        <source>Print a patch that cuts the costliest includes, and that the compiler has checked.</source>
        <translation>Einen vom Compiler geprüften Patch ausgeben, der die teuersten Includes streicht.</translation>
    </message>
    <message>
        <source>Pictures, reports in HTML and published docs come from incmap --export and --publish.</source>
        <translation>Bilder, Berichte in HTML und veröffentlichte Dokumentationen erzeugt incmap mit --export und --publish.</translation>
    </message>
    <message>
        <source>--write needs a folder on disk</source>
        <translation>--write braucht einen Ordner auf der Festplatte</translation>
    </message>
    <message>
        <source>Measure with the compiler…</source>
        <translation>Mit dem Compiler messen…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s compile_commands.json. CMake writes one if you give it -DCMAKE_EXPORT_COMPILE_COMMANDS=ON.</source>
        <translation>Wählen Sie die compile_commands.json des Projekts. CMake schreibt eine, wenn Sie -DCMAKE_EXPORT_COMPILE_COMMANDS=ON angeben.</translation>
    </message>
    <message>
        <source>The first command</source>
        <translation>Der erste Befehl</translation>
    </message>
    <message>
        <source>A compilation database can name any program, so run only one that you trust. Incmap writes nothing into the sources or the build folder.</source>
        <translation>Eine Kompilierungsdatenbank kann jedes Programm nennen; führen Sie nur eine aus, der Sie vertrauen. Incmap schreibt nichts in die Quellen oder den Build-Ordner.</translation>
    </message>
    <message>
        <source>Run the Compiler</source>
        <translation>Compiler ausführen</translation>
    </message>
    <message>
        <source>Measure with the Compiler</source>
        <translation>Mit dem Compiler messen</translation>
    </message>
    <message>
        <source>Incmap runs each command as a preprocessor, and counts the lines that it really reads. It does so again for the files that change while this tab is open.</source>
        <translation>Incmap führt jeden Befehl als Präprozessor aus und zählt die Zeilen, die er wirklich liest. Solange dieser Tab offen ist, wiederholt es das für geänderte Dateien.</translation>
    </message>
    <message>
        <source>Make a patch…</source>
        <translation>Patch erstellen…</translation>
    </message>
    <message>
        <source>Make a Patch…</source>
        <translation>Patch erstellen…</translation>
    </message>
    <message>
        <source>Measure with the Compiler…</source>
        <translation>Mit dem Compiler messen…</translation>
    </message>
    <message>
        <source>Make a Patch</source>
        <translation>Patch erstellen</translation>
    </message>
    <message>
        <source>The compiler is checking the cuts…</source>
        <translation>Der Compiler prüft die Schnitte…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stop, and keep the patch so far</source>
        <translation>Anhalten und den bisherigen Patch behalten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The patch is on the clipboard.</source>
        <translation>Der Patch liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>It was stopped before any cut was checked.</source>
        <translation>Die Arbeit wurde beendet, bevor ein Schnitt geprüft war.</translation>
    </message>
    <message>
        <source>No file has changed. Save the patch, and give it to git apply in the project&apos;s folder.</source>
        <translation>Keine Datei wurde geändert. Speichern Sie den Patch, und übergeben Sie ihn im Ordner des Projekts an git apply.</translation>
    </message>
    <message>
        <source>Save the Patch</source>
        <translation>Patch speichern</translation>
    </message>
    <message>
        <source>What the patch does</source>
        <translation>Was der Patch bewirkt</translation>
    </message>
    <message>
        <source>Incmap makes each cut in a copy of the sources, adds what the files need in its place, and compiles them. You get a patch with the cuts that pass.</source>
        <translation>Incmap führt jeden Schnitt in einer Kopie der Quellen aus, ergänzt, was die Dateien stattdessen brauchen, und übersetzt sie. Sie erhalten einen Patch mit den Schnitten, die bestehen.</translation>
    </message>
    <message>
        <source>lines are estimated</source>
        <translation>Zeilen sind geschätzt</translation>
    </message>
    <message>
        <source>lines are measured</source>
        <translation>Zeilen sind gemessen</translation>
    </message>
    <message numerus="yes">
        <source>lines are measured, but %Ln unit(s) are missing</source>
        <translation>
            <numerusform>Zeilen sind gemessen, aber %Ln Einheit fehlt</numerusform>
            <numerusform>Zeilen sind gemessen, aber %Ln Einheiten fehlen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 matches only one folder; name each, as &quot;plugins/*&quot; does</source>
        <translation>%1 passt nur auf einen Ordner; nennen Sie jeden, wie es &quot;plugins/*&quot; tut</translation>
    </message>
    <message>
        <source>the pattern %1 matches no folder of the project</source>
        <translation>das Muster %1 passt auf keinen Ordner des Projekts</translation>
    </message>
    <message>
        <source>Sources in C count the standard headers of C.</source>
        <translation>Quellen in C zählen die Standard-Header von C.</translation>
    </message>
    <message>
        <source>An include between independent folders</source>
        <translation>Ein Include zwischen unabhängigen Ordnern</translation>
    </message>
    <message>
        <source>The file includes a header from a folder that .incmap.toml keeps apart from its own.</source>
        <translation>Die Datei bindet einen Header aus einem Ordner ein, den .incmap.toml von ihrem eigenen getrennt hält.</translation>
    </message>
    <message>
        <source>Move what both folders need to a third.</source>
        <translation>Verschieben Sie, was beide Ordner brauchen, in einen dritten.</translation>
    </message>
    <message>
        <source>An include of a private header</source>
        <translation>Ein Include eines privaten Headers</translation>
    </message>
    <message>
        <source>The file includes a header from a folder that .incmap.toml makes private to its parent.</source>
        <translation>Die Datei bindet einen Header aus einem Ordner ein, den .incmap.toml seinem übergeordneten Ordner vorbehält.</translation>
    </message>
    <message>
        <source>Include a public header of that component instead.</source>
        <translation>Binden Sie stattdessen einen öffentlichen Header dieser Komponente ein.</translation>
    </message>
    <message>
        <source>includes %1, but %2 must be independent of %3</source>
        <translation>bindet %1 ein, aber %2 muss von %3 unabhängig sein</translation>
    </message>
    <message>
        <source>includes %1, but %2 is private to %3</source>
        <translation>bindet %1 ein, aber %2 ist %3 vorbehalten</translation>
    </message>
    <message>
        <source>makes the compiler read %L1 lines, but the budget is %L2</source>
        <translation>lässt den Compiler %L1 Zeilen lesen, aber das Budget ist %L2</translation>
    </message>
    <message>
        <source>makes the compiler read an estimated %L1 lines, but the budget is %L2</source>
        <translation>lässt den Compiler geschätzt %L1 Zeilen lesen, aber das Budget ist %L2</translation>
    </message>
    <message>
        <source>has grown in lines by %L1, but may gain only %L2</source>
        <translation>ist an Zeilen um %L1 gewachsen, darf aber nur um %L2 wachsen</translation>
    </message>
    <message>
        <source>has grown in lines by an estimated %L1, but may gain only %L2</source>
        <translation>ist an Zeilen um geschätzt %L1 gewachsen, darf aber nur um %L2 wachsen</translation>
    </message>
    <message>
        <source>If the compiler looks there, %1 makes this certain, as does include_dirs in .incmap.toml.</source>
        <translation>Wenn der Compiler dort sucht, macht %1 dies sicher, ebenso include_dirs in .incmap.toml.</translation>
    </message>
    <message>
        <source>This include is not there now.</source>
        <translation>Dieses Include gibt es jetzt nicht.</translation>
    </message>
    <message>
        <source>It has no command for %1; there the patch only adds includes that came through others before.</source>
        <translation>Sie hat keinen Befehl für %1; dort fügt der Patch nur Includes hinzu, die zuvor über andere kamen.</translation>
    </message>
    <message>
        <source>The time ran out before any edit was checked.</source>
        <translation>Die Zeit lief ab, bevor eine Änderung geprüft war.</translation>
    </message>
    <message numerus="yes">
        <source>The patch makes %1 of the %Ln cut(s) that were tried.</source>
        <translation>
            <numerusform>Der Patch enthält den %Ln versuchten Schnitt (%1 Änderung).</numerusform>
            <numerusform>Der Patch enthält %1 der %Ln versuchten Schnitte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 measured it, and compiled the %Ln unit(s) that it touches with no new warning.</source>
        <translation>
            <numerusform>%1 hat ihn gemessen und die %Ln betroffene Einheit ohne neue Warnung übersetzt.</numerusform>
            <numerusform>%1 hat ihn gemessen und die %Ln betroffenen Einheiten ohne neue Warnung übersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>except stands inside a rule, or beside cycles = &quot;forbid&quot;</source>
        <translation>except steht in einer Regel oder neben cycles = &quot;forbid&quot;</translation>
    </message>
    <message numerus="yes">
        <source>Compiling all that the %n edit(s) touch</source>
        <translation>
            <numerusform>Alles wird übersetzt, was %n Änderung betrifft</numerusform>
            <numerusform>Alles wird übersetzt, was die %n Änderungen betreffen</numerusform>
        </translation>
    </message>
    <message>
        <source>an include to do without; may be repeated</source>
        <translation>ein Include, das entfallen soll; mehrfach möglich</translation>
    </message>
    <message>
        <source>stop trimming after this long; eight builds by default, and never with 0</source>
        <translation>nach dieser Zeit aufhören; standardmäßig acht Builds, mit 0 nie</translation>
    </message>
    <message>
        <source>--time-limit must be a whole number of seconds</source>
        <translation>--time-limit muss eine ganze Zahl von Sekunden sein</translation>
    </message>
    <message>
        <source>trim needs --compile-commands; CMake writes that file if you give it -DCMAKE_EXPORT_COMPILE_COMMANDS=ON</source>
        <translation>trim braucht --compile-commands; CMake schreibt diese Datei, wenn Sie -DCMAKE_EXPORT_COMPILE_COMMANDS=ON angeben</translation>
    </message>
    <message>
        <source>trim needs --compile-commands, such as %1</source>
        <translation>trim braucht --compile-commands, etwa %1</translation>
    </message>
    <message>
        <source>Patch the best cuts…</source>
        <translation>Beste Schnitte als Patch…</translation>
    </message>
    <message>
        <source>Back to the estimate</source>
        <translation>Zurück zur Schätzung</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln command(s), which run %1. Without the flags that write files, the first is:</source>
        <translation>
            <numerusform>Sie enthält %Ln Befehl, der %1 ausführt. Ohne die Optionen, die Dateien schreiben, lautet er:</numerusform>
            <numerusform>Sie enthält %Ln Befehle, die %1 ausführen. Ohne die Optionen, die Dateien schreiben, lautet der erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>Incmap tries the best cuts in a copy of the sources, and compiles them. You get a patch with those that pass. That takes up to eight times as long as a build, and you can stop it early.</source>
        <translation>Incmap versucht die besten Schnitte in einer Kopie der Quellen und übersetzt sie. Sie erhalten einen Patch mit denen, die bestehen. Das dauert bis zu achtmal so lange wie ein Build, und Sie können es vorzeitig anhalten.</translation>
    </message>
    <message>
        <source>an exception must be &quot;FROM -&gt; TO&quot;, or the pattern of a file alone</source>
        <translation>eine Ausnahme muss &quot;FROM -&gt; TO&quot; sein oder allein das Muster einer Datei</translation>
    </message>
    <message>
        <source>an exception to a budget must be the pattern of a file</source>
        <translation>eine Ausnahme von einem Budget muss das Muster einer Datei sein</translation>
    </message>
    <message>
        <source>the layer %1 is empty, since earlier layers take all its files; leave them out there with !</source>
        <translation>die Schicht %1 ist leer, weil frühere Schichten alle ihre Dateien nehmen; lassen Sie sie dort mit ! aus</translation>
    </message>
    <message>
        <source>the exception &quot;%1&quot; excuses nothing; correct or remove it</source>
        <translation>die Ausnahme „%1“ entschuldigt nichts; korrigieren oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>the pattern %1 matches no file; a file of the project goes by its whole path, such as %2</source>
        <translation>das Muster %1 passt auf keine Datei; für eine Datei des Projekts gilt ihr ganzer Pfad, etwa %2</translation>
    </message>
    <message>
        <source>no such file or folder; for the git revision, add a colon at the end</source>
        <translation>Datei oder Ordner nicht gefunden; hängen Sie für die Git-Revision einen Doppelpunkt an</translation>
    </message>
    <message>
        <source>To see which edit made a file grow, run incmap-cli diff on the two releases.</source>
        <translation>Welche Änderung eine Datei wachsen ließ, zeigt incmap-cli diff mit den beiden Versionen.</translation>
    </message>
    <message>
        <source>To see what a file pulls in, run incmap-cli cost with --roots FILE.</source>
        <translation>Was eine Datei hereinzieht, zeigt incmap-cli cost mit --roots DATEI.</translation>
    </message>
    <message>
        <source>pulls in %1, which line %2 of the rules forbids</source>
        <translation>zieht %1 herein, was Zeile %2 der Regeln verbietet</translation>
    </message>
    <message>
        <source>includes %1, which line %2 of the rules forbids</source>
        <translation>bindet %1 ein, was Zeile %2 der Regeln verbietet</translation>
    </message>
    <message numerus="yes">
        <source>includes %1, which closes a cycle in a tangle of %n file(s)</source>
        <translation>
            <numerusform>bindet %1 ein, was einen Zyklus in einem Knäuel aus %n Datei schließt</numerusform>
            <numerusform>bindet %1 ein, was einen Zyklus in einem Knäuel aus %n Dateien schließt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must stand at the top, above the first line in brackets</source>
        <translation>%1 muss oben stehen, vor der ersten Zeile in eckigen Klammern</translation>
    </message>
</context>
</TS>
