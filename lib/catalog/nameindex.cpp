#include "catalog/nameindex.h"

#include <utility>

namespace incmap {

void NameIndex::insert(std::string_view name, int value)
{
    Slot &slot = m_slots[slotOf(name)];
    if (slot.value >= 0)
        return;
    slot = {std::uint32_t(m_names.size()), std::uint32_t(name.size()), value};
    m_names += name;
    if (2 * ++m_count < m_slots.size())
        return;
    const std::vector<Slot> full = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    for (const Slot &old : full) {
        if (old.value >= 0)
            m_slots[slotOf(nameIn(old))] = old;
    }
}

std::size_t NameIndex::slotOf(std::string_view name) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t index = std::hash<std::string_view>()(name) & mask;
    while (m_slots[index].value >= 0 && nameIn(m_slots[index]) != name)
        index = (index + 1) & mask;
    return index;
}

} // namespace incmap
