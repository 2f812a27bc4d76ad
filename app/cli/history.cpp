#include "cli/commands.h"

#include "history/historyreader.h"
#include "report/historytext.h"

namespace incmap {

int runHistory(const Arguments &arguments, Console &console)
{
    Progress &progress = console.progress();
    const Result<HistoryPtr> &read =
        console.keep(HistoryReader::open(arguments.operands, arguments.open, {}, progress)
                         .and_then([&](const std::shared_ptr<HistoryReader> &reader) {
                             return reader->read(progress);
                         }));
    if (!read)
        return console.fail(read.error());
    const History &history = **read;
    console.warn(history.problems());

    HistoryReport report{history};
    for (const auto &[text, find, answer] :
         {std::tuple(arguments.file, &subjectNamed, &report.file),
          std::tuple(arguments.include, &includeNamed, &report.include)}) {
        if (!text)
            continue;
        const Result<Subject> subject = find(history, *text);
        if (!subject)
            return console.fail(subject.error());
        *answer = historyOf(history, *subject);
    }
    if (arguments.format == u"json")
        console.print(historyJson(report));
    else
        console.print(arguments.format == u"csv" ? historyCsv(report) : historyText(report));
    return ExitSuccess;
}

} // namespace incmap
