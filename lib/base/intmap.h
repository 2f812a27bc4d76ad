#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace incmap {

/// Maps non-negative integers to integers, with one allocation. With QHash in its place,
/// comparing two folders of maps takes a tenth more instructions.
class IntMap
{
public:
    explicit IntMap(std::size_t mostKeys)
        : m_slots(std::bit_ceil(2 * mostKeys + 2))
    {}

    /// Keeps the first value given for a key, and says whether this was it.
    bool insert(int key, int value)
    {
        Slot &slot = m_slots[indexOf(key)];
        const bool isNew = slot.key < 0;
        if (isNew)
            slot = {key, value};
        return isNew;
    }

    /// -1 for a key that is not there.
    int operator[](int key) const { return m_slots[indexOf(key)].value; }
    bool contains(int key) const { return (*this)[key] >= 0; }

private:
    struct Slot
    {
        int key = -1;
        int value = -1;
    };

    std::size_t indexOf(int key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t index = (std::uint64_t(key) * 0x9E3779B97F4A7C15ULL >> 32) & mask;
        while (m_slots[index].key >= 0 && m_slots[index].key != key)
            index = (index + 1) & mask;
        return index;
    }

    std::vector<Slot> m_slots;
};

} // namespace incmap
