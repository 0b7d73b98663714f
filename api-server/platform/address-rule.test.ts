import { expect, test } from 'vitest'
import { isAllowance, mayConnect } from './address-rule.ts'

test.each(['8.8.8.8', '77.88.55.242', '172.32.0.1', '100.128.0.1', '2a02:6b8::2:242', '::ffff:8.8.8.8'])(
  '%s is public',
  (address) => expect(mayConnect('host', address, [])).toBe(true),
)

// biome-ignore format: one kind a line
test.each([
  '127.0.0.1', '127.255.0.9', '0.0.0.0', '0.1.2.3', '::1', '::',
  '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', '100.64.0.1', 'fc00::1', 'fd12::1', 'fec0::1',
  '169.254.0.1', 'fe80::1', '224.0.0.1', 'ff02::1', '255.255.255.255', '240.0.0.1', '192.0.0.1', '198.18.0.1',
  '::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1',
  'nonsense', '',
])('%s is refused', (address) => expect(mayConnect('host', address, [])).toBe(false))

test('the operator can allow an address, a range or a name, and nothing beside them', () => {
  const allowed = ['192.168.1.5', '10.1.0.0/16', 'fd00::/8', 'moodle.school.lan']
  const may = (address, host = 'other.lan') => mayConnect(host, address, allowed)
  expect(['192.168.1.5', '::ffff:192.168.1.5', '10.1.200.3', 'fd12::1'].map((each) => may(each))).toEqual([
    true,
    true,
    true,
    true,
  ])
  expect(['192.168.1.6', '10.2.0.1', 'fc00::1', '127.0.0.1'].some((each) => may(each))).toBe(false)
  expect([may('172.16.0.1', 'moodle.school.lan'), may('172.16.0.1', 'x.moodle.school.lan')]).toEqual([
    true,
    false,
  ])
})

test('an allowance is an address, a range or a name', () => {
  expect(['10.0.0.1', '10.0.0.0/8', 'moodle', 'lms.school.lan'].every(isAllowance)).toBe(true)
  expect(['10.0.0.0/99', 'http://moodle', '*', '10.0.0.300'].some(isAllowance)).toBe(false)
})
