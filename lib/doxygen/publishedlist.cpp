#include "doxygen/publishedlist.h"

namespace incmap {

QByteArray PublishedList::text() const
{
    QByteArray lines;
    for (const auto &[sign, paths] : {std::pair("+ ", &added), std::pair("= ", &copied)}) {
        for (const std::string &path : *paths)
            lines += sign + bytesOf(path).toPercentEncoding("/") + '\n';
    }
    return lines;
}

PublishedList readPublishedList(const FileTree &root)
{
    PublishedList list;
    const QByteArray text = root.read(publishedListName).value_or(QByteArray());
    for (std::string_view rest = viewOf(text); !rest.empty();) {
        if (std::string_view line = takeLine(rest); line.size() > 2)
            (line[0] == '+' ? list.added : list.copied)
                .insert(QByteArray::fromPercentEncoding(bytesOf(line.substr(2))).toStdString());
    }
    return list;
}

} // namespace incmap
