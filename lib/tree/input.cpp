#include "tree/input.h"

#include "tree/memorytree.h"

namespace incmap {

Input withContent(const Input &input, const QByteArray &bytes)
{
    MemoryTree::Files files{{input.file, {bytes, input.description()}}};
    return {std::make_shared<MemoryTree>(QString(), std::move(files), input.source), input.file,
            input.pageFolders};
}

} // namespace incmap
