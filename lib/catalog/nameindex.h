#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace incmap {

/// Maps short texts to non-negative integers. A release looks up a link for every box, and one
/// flat table stays in the cache where the nodes of a standard container do not.
class NameIndex
{
public:
    /// -1 for a name that is not there.
    int find(std::string_view name) const { return m_slots[slotOf(name)].value; }
    /// Keeps the first value given for a name.
    void insert(std::string_view name, int value);

private:
    struct Slot
    {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
        int value = -1;
    };

    std::string_view nameIn(const Slot &slot) const { return {&m_names[slot.start], slot.size}; }
    std::size_t slotOf(std::string_view name) const;

    std::string m_names;
    std::vector<Slot> m_slots{16};
    std::size_t m_count = 0;
};

} // namespace incmap
