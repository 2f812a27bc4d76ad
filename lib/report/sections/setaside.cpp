#include "report/sections/sections.h"

#include "base/tr.h"
#include "report/costwords.h"
#include "report/reports.h"

namespace incmap {

std::shared_ptr<const Place> linkToRequest(const Shown &here,
                                           const std::function<void(Request &)> &change)
{
    if (!here.place.request)
        return nullptr;
    Request request = *here.place.request;
    change(request);
    Place place = here.place;
    place.request = std::make_shared<const Request>(std::move(request));
    return linkTo(place);
}

std::optional<Row> rowThatTogglesRoles(const Shown &here)
{
    const std::vector<File> &files = here.opened->release(After).graph.files;
    const bool isAnyAside = std::ranges::any_of(files, &File::isSetAside);
    const auto link = linkToRequest(here, [isAnyAside](Request &request) {
        request.options.with =
            isAnyAside ? QList{Role::Test, Role::Example, Role::ThirdParty} : QList<Role>();
    });
    if (!link || std::ranges::count(files, Role::Code, &File::role) == std::ssize(files))
        return std::nullopt;
    return buttonRow(isAnyAside ? Tr::tr("Count the files set aside too")
                                : Tr::tr("Count only the code"),
                     *link);
}

void addSetAside(Report &report, const Shown &here)
{
    report.addParagraph(setAsideText(here.opened->release(After).graph));
    if (const std::optional<Row> toggle = rowThatTogglesRoles(here))
        report.rows.push_back(*toggle);
}

} // namespace incmap
