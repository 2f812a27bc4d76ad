<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Incmap</name>
    <message numerus="yes">
        <source>%n more line(s) in the text report</source>
        <translation>
            <numerusform>%n more line in the text report</numerusform>
            <numerusform>%n more lines in the text report</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably added</source>
        <translation>
            <numerusform>%n header probably added</numerusform>
            <numerusform>%n headers probably added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably removed</source>
        <translation>
            <numerusform>%n header probably removed</numerusform>
            <numerusform>%n headers probably removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) added</source>
        <translation>
            <numerusform>%n header added</numerusform>
            <numerusform>%n headers added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) removed</source>
        <translation>
            <numerusform>%n header removed</numerusform>
            <numerusform>%n headers removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) included differently</source>
        <translation>
            <numerusform>%n header included differently</numerusform>
            <numerusform>%n headers included differently</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) probably included differently</source>
        <translation>
            <numerusform>%n header probably included differently</numerusform>
            <numerusform>%n headers probably included differently</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other %n box(es) only moved.</source>
        <translation>
            <numerusform>The other box only moved.</numerusform>
            <numerusform>The other %n boxes only moved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other %n box(es) did not change.</source>
        <translation>
            <numerusform>The other box did not change.</numerusform>
            <numerusform>The other %n boxes did not change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) only moved.</source>
        <translation>
            <numerusform>%n box only moved.</numerusform>
            <numerusform>%n boxes only moved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n box(es).</source>
        <translation>
            <numerusform>It has %n box.</numerusform>
            <numerusform>It has %n boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) changed</source>
        <translation>
            <numerusform>%n include changed</numerusform>
            <numerusform>%n includes changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) added</source>
        <translation>
            <numerusform>%n file added</numerusform>
            <numerusform>%n files added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) removed</source>
        <translation>
            <numerusform>%n file removed</numerusform>
            <numerusform>%n files removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) moved</source>
        <translation>
            <numerusform>%n file moved</numerusform>
            <numerusform>%n files moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new cycle(s)</source>
        <translation>
            <numerusform>%n new cycle</numerusform>
            <numerusform>%n new cycles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Storing would turn %n likely include(s) into fact.</source>
        <translation>
            <numerusform>Storing would turn %n likely include into fact.</numerusform>
            <numerusform>Storing would turn %n likely includes into fact.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>%n map</numerusform>
            <numerusform>%n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in %1.</source>
        <translation>
            <numerusform>%n problem in %1.</numerusform>
            <numerusform>%n problems in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n link(s) in %1.</source>
        <translation>
            <numerusform>Changed %n link in %1.</numerusform>
            <numerusform>Changed %n links in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Would change %n link(s) in %1. Add --write to do it.</source>
        <translation>
            <numerusform>Would change %n link in %1. Add --write to do it.</numerusform>
            <numerusform>Would change %n links in %1. Add --write to do it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 and %n more file</numerusform>
            <numerusform>%1 and %n more files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) would no longer include the root.</source>
        <translation>
            <numerusform>%n file would no longer include the root.</numerusform>
            <numerusform>%n files would no longer include the root.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n header(s) would drop out.</source>
        <translation>
            <numerusform>%n header would drop out.</numerusform>
            <numerusform>%n headers would drop out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cycle of %Ln file(s)</source>
        <translation>
            <numerusform>Cycle of %Ln file</numerusform>
            <numerusform>Cycle of %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) will change.</source>
        <translation>
            <numerusform>%Ln link will change.</numerusform>
            <numerusform>%Ln links will change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln box(es) selected</source>
        <translation>
            <numerusform>%Ln box selected</numerusform>
            <numerusform>%Ln boxes selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead link(s)</source>
        <translation>
            <numerusform>%Ln dead link</numerusform>
            <numerusform>%Ln dead links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) probably added</source>
        <translation>
            <numerusform>%n includer probably added</numerusform>
            <numerusform>%n includers probably added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) probably removed</source>
        <translation>
            <numerusform>%n includer probably removed</numerusform>
            <numerusform>%n includers probably removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) added</source>
        <translation>
            <numerusform>%n includer added</numerusform>
            <numerusform>%n includers added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n includer(s) removed</source>
        <translation>
            <numerusform>%n includer removed</numerusform>
            <numerusform>%n includers removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture leaves out %Ln box(es).</source>
        <translation>
            <numerusform>The picture leaves out %Ln box.</numerusform>
            <numerusform>The picture leaves out %Ln boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them can also be reached another way.</source>
        <translation>
            <numerusform>%n of them can also be reached another way.</numerusform>
            <numerusform>%n of them can also be reached another way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this and %n more page(s) are in the list of files, but missing</source>
        <translation>
            <numerusform>this and %n more page are in the list of files, but missing</numerusform>
            <numerusform>this and %n more pages are in the list of files, but missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ignored %n file(s) like this one, left over from an earlier run of Doxygen; &quot;incmap-cli check&quot; lists them</source>
        <translation>
            <numerusform>ignored %n file like this one, left over from an earlier run of Doxygen; &quot;incmap-cli check&quot; lists them</numerusform>
            <numerusform>ignored %n files like this one, left over from an earlier run of Doxygen; &quot;incmap-cli check&quot; lists them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n folder</numerusform>
            <numerusform>%n folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n outside header(s)</source>
        <translation>
            <numerusform>%n outside header</numerusform>
            <numerusform>%n outside headers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s)</source>
        <translation>
            <numerusform>%n include</numerusform>
            <numerusform>%n includes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) show on one side only, because of Doxygen&apos;s limits or settings.</source>
        <translation>
            <numerusform>%n box shows on one side only, because of Doxygen&apos;s limits or settings.</numerusform>
            <numerusform>%n boxes show on one side only, because of Doxygen&apos;s limits or settings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) switched on</source>
        <translation>
            <numerusform>%n include switched on</numerusform>
            <numerusform>%n includes switched on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) switched off</source>
        <translation>
            <numerusform>%n include switched off</numerusform>
            <numerusform>%n includes switched off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the map as Doxygen drew it. The other layouts show %Ln more box(es).</source>
        <translation>
            <numerusform>This is the map as Doxygen drew it. The other layouts show %Ln more box.</numerusform>
            <numerusform>This is the map as Doxygen drew it. The other layouts show %Ln more boxes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n includer(s)</source>
        <translation>
            <numerusform>Adds %n includer</numerusform>
            <numerusform>Adds %n includers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n includer(s)</source>
        <translation>
            <numerusform>Takes away %n includer</numerusform>
            <numerusform>Takes away %n includers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings in %n header(s)</source>
        <translation>
            <numerusform>Brings in %n header</numerusform>
            <numerusform>Brings in %n headers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes away %n header(s)</source>
        <translation>
            <numerusform>Takes away %n header</numerusform>
            <numerusform>Takes away %n headers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %n come(s) no other way</source>
        <translation>
            <numerusform>%1; %n comes no other way</numerusform>
            <numerusform>%1; %n come no other way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new include %1 leads to %n of the added files.</source>
        <translation>
            <numerusform>The new include %1 leads to %n of the added files.</numerusform>
            <numerusform>The new include %1 leads to %n of the added files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The removed include %1 led to %n of the removed files.</source>
        <translation>
            <numerusform>The removed include %1 led to %n of the removed files.</numerusform>
            <numerusform>The removed include %1 led to %n of the removed files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s) that the map does not name</source>
        <translation>
            <numerusform>%Ln outside header that the map does not name</numerusform>
            <numerusform>%Ln outside headers that the map does not name</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s): %1</source>
        <translation>
            <numerusform>%Ln outside header: %1</numerusform>
            <numerusform>%Ln outside headers: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cutting its %Ln include(s) in this graph drops %1 of %2 includers.</source>
        <translation>
            <numerusform>Cutting its one include in this graph drops %1 of %2 includers.</numerusform>
            <numerusform>Cutting its %Ln includes in this graph drops %1 of %2 includers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cutting the %Ln include(s) of it drops %1 of %2 headers.</source>
        <translation>
            <numerusform>Cutting the one include of it drops %1 of %2 headers.</numerusform>
            <numerusform>Cutting the %Ln includes of it drops %1 of %2 headers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>header(s) pulled in</source>
        <translation>
            <numerusform>header pulled in</numerusform>
            <numerusform>headers pulled in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included by %1 file(s)</source>
        <translation>
            <numerusform>Included by %1 file</numerusform>
            <numerusform>Included by %1 files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulls in %1 header(s)</source>
        <translation>
            <numerusform>Pulls in %1 header</numerusform>
            <numerusform>Pulls in %1 headers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of all %1 includes, %n are only likely</source>
        <translation>
            <numerusform>of all %1 includes, %n is only likely</numerusform>
            <numerusform>of all %1 includes, %n are only likely</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %n had no other way in</source>
        <translation>
            <numerusform>%1; %n had no other way in</numerusform>
            <numerusform>%1; %n had no other way in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another removed include led to %n of them too.</source>
        <translation>
            <numerusform>Another removed include led to %n of them too.</numerusform>
            <numerusform>Another removed include led to %n of them too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) with changed includes</source>
        <translation>
            <numerusform>%n file with changed includes</numerusform>
            <numerusform>%n files with changed includes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n include(s) from %1 to %2</source>
        <translation>
            <numerusform>%n include from %1 to %2</numerusform>
            <numerusform>%n includes from %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gained or lost an includer</source>
        <translation>
            <numerusform>%Ln gained or lost an includer</numerusform>
            <numerusform>%Ln gained or lost an includer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>file(s) depend on it</source>
        <translation>
            <numerusform>file depends on it</numerusform>
            <numerusform>files depend on it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln includer(s)</source>
        <translation>
            <numerusform>%Ln includer</numerusform>
            <numerusform>%Ln includers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>file</numerusform>
            <numerusform>files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include(s) among them</source>
        <translation>
            <numerusform>include among them</numerusform>
            <numerusform>includes among them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 file(s)</source>
        <translation>
            <numerusform>%1 file</numerusform>
            <numerusform>%1 files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>include(s) changed</source>
        <translation>
            <numerusform>include changed</numerusform>
            <numerusform>includes changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>files; %Ln moved</source>
        <translation>
            <numerusform>files; %Ln moved</numerusform>
            <numerusform>files; %Ln moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln moved</source>
        <translation>
            <numerusform>%Ln moved</numerusform>
            <numerusform>%Ln moved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this rule cannot be fully decided: the includes of %n file(s) are not all known, such as %1</source>
        <translation>
            <numerusform>this rule cannot be fully decided: the includes of %n file are not all known, such as %1</numerusform>
            <numerusform>this rule cannot be fully decided: the includes of %n files are not all known, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lines of %n header(s) are not known, and count as none.</source>
        <translation>
            <numerusform>The lines of %n header are not known, and count as none.</numerusform>
            <numerusform>The lines of %n headers are not known, and count as none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To get rid of it, cut %n include(s):</source>
        <translation>
            <numerusform>To get rid of it, cut %n include:</numerusform>
            <numerusform>To get rid of it, cut %n includes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To get rid of it, as far as the includes are known, cut %n include(s):</source>
        <translation>
            <numerusform>To get rid of it, as far as the includes are known, cut %n include:</numerusform>
            <numerusform>To get rid of it, as far as the includes are known, cut %n includes:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n violation(s).</source>
        <translation>
            <numerusform>%n violation.</numerusform>
            <numerusform>%n violations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new violation(s) since %1.</source>
        <translation>
            <numerusform>%n new violation since %1.</numerusform>
            <numerusform>%n new violations since %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are likely or conditional, and only warnings.</source>
        <translation>
            <numerusform>%n more is likely or conditional, and only a warning.</numerusform>
            <numerusform>%n more are likely or conditional, and only warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pulls in %n header(s), but the budget is %1</source>
        <translation>
            <numerusform>pulls in %n header, but the budget is %1</numerusform>
            <numerusform>pulls in %n headers, but the budget is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pulls in %n more header(s) than before, but may gain only %1</source>
        <translation>
            <numerusform>pulls in %n more header than before, but may gain only %1</numerusform>
            <numerusform>pulls in %n more headers than before, but may gain only %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes %1, which closes a cycle of %n file(s)</source>
        <translation>
            <numerusform>includes %1, which closes a cycle of %n file</numerusform>
            <numerusform>includes %1, which closes a cycle of %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) here break a rule.</source>
        <translation>
            <numerusform>%Ln include here breaks a rule.</numerusform>
            <numerusform>%Ln includes here break a rule.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try cutting these %Ln include(s)</source>
        <translation>
            <numerusform>Try cutting this %Ln include</numerusform>
            <numerusform>Try cutting these %Ln includes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To break it, cut %Ln include(s)</source>
        <translation>
            <numerusform>To break it, cut %Ln include</numerusform>
            <numerusform>To break it, cut %Ln includes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trial without %Ln include(s).</source>
        <translation>
            <numerusform>Trial without %Ln include.</numerusform>
            <numerusform>Trial without %Ln includes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more edit(s)</source>
        <translation>
            <numerusform>and %Ln more edit</numerusform>
            <numerusform>and %Ln more edits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new cycle(s)</source>
        <translation>
            <numerusform>%Ln new cycle</numerusform>
            <numerusform>%Ln new cycles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new violation(s) of the rules</source>
        <translation>
            <numerusform>%Ln new violation of the rules</numerusform>
            <numerusform>%Ln new violations of the rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them only likely</source>
        <translation>
            <numerusform>%Ln of them only likely</numerusform>
            <numerusform>%Ln of them only likely</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln release(s) apart</source>
        <translation>
            <numerusform>%Ln release apart</numerusform>
            <numerusform>%Ln releases apart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read the other %Ln release(s)</source>
        <translation>
            <numerusform>Read the other %Ln release</numerusform>
            <numerusform>Read the other %Ln releases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Much of this could not be read: the includes of %Ln file(s) are not known. The list of problems in the status bar says why.</source>
        <translation>
            <numerusform>Much of this could not be read: the includes of %Ln file are not known. The list of problems in the status bar says why.</numerusform>
            <numerusform>Much of this could not be read: the includes of %Ln files are not known. The list of problems in the status bar says why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, so changes may be missing.</source>
        <translation>
            <numerusform>%n file could not be read, so changes may be missing.</numerusform>
            <numerusform>%n files could not be read, so changes may be missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>warning: and %n more file(s): %1</source>
        <translation>
            <numerusform>warning: and %n more file: %1</numerusform>
            <numerusform>warning: and %n more files: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln root file(s) pull in %1 headers in total.</source>
        <translation>
            <numerusform>%Ln root file pulls in %1 headers in total.</numerusform>
            <numerusform>%Ln root files pull in %1 headers in total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The compiler reads about %1 lines for %Ln root file(s).</source>
        <translation>
            <numerusform>The compiler reads about %1 lines for %Ln root file.</numerusform>
            <numerusform>The compiler reads about %1 lines for %Ln root files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) are only likely.</source>
        <translation>
            <numerusform>%Ln include is only likely.</numerusform>
            <numerusform>%Ln includes are only likely.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) depend on an #if.</source>
        <translation>
            <numerusform>%Ln include depends on an #if.</numerusform>
            <numerusform>%Ln includes depend on an #if.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) may include more than is known.</source>
        <translation>
            <numerusform>%Ln file may include more than is known.</numerusform>
            <numerusform>%Ln files may include more than is known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test file(s)</source>
        <translation>
            <numerusform>%Ln test file</numerusform>
            <numerusform>%Ln test files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example file(s)</source>
        <translation>
            <numerusform>%Ln example file</numerusform>
            <numerusform>%Ln example files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln third-party file(s)</source>
        <translation>
            <numerusform>%Ln third-party file</numerusform>
            <numerusform>%Ln third-party files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of tests, examples or third parties count too.</source>
        <translation>
            <numerusform>%Ln file of tests, examples or third parties counts too.</numerusform>
            <numerusform>%Ln files of tests, examples or third parties count too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n cycle(s) today. With --since, this rule lets only old ones pass.</source>
        <translation>
            <numerusform>There is %n cycle today. With --since, this rule lets only old ones pass.</numerusform>
            <numerusform>There are %n cycles today. With --since, this rule lets only old ones pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln folder</numerusform>
            <numerusform>%Ln folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside header(s)</source>
        <translation>
            <numerusform>%Ln outside header</numerusform>
            <numerusform>%Ln outside headers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s)</source>
        <translation>
            <numerusform>%Ln include</numerusform>
            <numerusform>%Ln includes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cycle(s)</source>
        <translation>
            <numerusform>%Ln cycle</numerusform>
            <numerusform>%Ln cycles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is only what concerns the %Ln header(s) that %1 includes.</source>
        <translation>
            <numerusform>This is only what concerns the %Ln header that %1 includes.</numerusform>
            <numerusform>This is only what concerns the %Ln headers that %1 includes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln public header(s)</source>
        <translation>
            <numerusform>%Ln public header</numerusform>
            <numerusform>%Ln public headers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln include(s) point up</source>
        <translation>
            <numerusform>%Ln include points up</numerusform>
            <numerusform>%Ln includes point up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These folders all reach each other through includes. In the best order found, %Ln include(s) point upward.</source>
        <translation>
            <numerusform>These folders all reach each other through includes. In the best order found, %Ln include points upward.</numerusform>
            <numerusform>These folders all reach each other through includes. In the best order found, %Ln includes point upward.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln include(s) to free %1</source>
        <translation>
            <numerusform>Cut %Ln include to free %1</numerusform>
            <numerusform>Cut %Ln includes to free %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln arrow(s) left out</source>
        <translation>
            <numerusform>%Ln arrow left out</numerusform>
            <numerusform>%Ln arrows left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) read</source>
        <translation>
            <numerusform>%Ln page read</numerusform>
            <numerusform>%Ln pages read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) are missing or cut short, so what they declare is not known.</source>
        <translation>
            <numerusform>%Ln page is missing or cut short, so what it declares is not known.</numerusform>
            <numerusform>%Ln pages are missing or cut short, so what they declare is not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no answer in %n second(s), and was ended</source>
        <translation>
            <numerusform>%1 gave no answer in %n second, and was ended</numerusform>
            <numerusform>%1 gave no answer in %n seconds, and was ended</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln root file(s) could not be measured, and are missing from these figures.</source>
        <translation>
            <numerusform>%Ln root file could not be measured, and is missing from these figures.</numerusform>
            <numerusform>%Ln root files could not be measured, and are missing from these figures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s) do not compile as they are, and were not checked.</source>
        <translation>
            <numerusform>%Ln unit does not compile as it is, and was not checked.</numerusform>
            <numerusform>%Ln units do not compile as they are, and were not checked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lines are measured, but %Ln unit(s) are missing</source>
        <translation>
            <numerusform>lines are measured, but %Ln unit is missing</numerusform>
            <numerusform>lines are measured, but %Ln units are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The patch makes %1 of the %Ln cut(s) that were tried.</source>
        <translation>
            <numerusform>The patch makes %1 cut, of %Ln that was tried.</numerusform>
            <numerusform>The patch makes %1 of the %Ln cuts that were tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 measured it, and compiled the %Ln unit(s) that it touches with no new warning.</source>
        <translation>
            <numerusform>%1 measured it, and compiled the %Ln unit that it touches with no new warning.</numerusform>
            <numerusform>%1 measured it, and compiled the %Ln units that it touches with no new warning.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling all that the %n edit(s) touch</source>
        <translation>
            <numerusform>Compiling all that %n edit touches</numerusform>
            <numerusform>Compiling all that the %n edits touch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln command(s), which run %1. Without the flags that write files, the first is:</source>
        <translation>
            <numerusform>It has %Ln command, which runs %1. Without the flags that write files, that is:</numerusform>
            <numerusform>It has %Ln commands, which run %1. Without the flags that write files, the first is:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes %1, which closes a cycle in a tangle of %n file(s)</source>
        <translation>
            <numerusform>includes %1, which closes a cycle in a tangle of %n file</numerusform>
            <numerusform>includes %1, which closes a cycle in a tangle of %n files</numerusform>
        </translation>
    </message>
</context>
</TS>
