import {
  AppShell,
  Avatar,
  Badge,
  Burger,
  Button,
  Divider,
  Group,
  LoadingOverlay,
  NavLink,
  Stack,
  Text,
} from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import {
  IconBooks,
  IconChartBar,
  IconCompass,
  IconHelpCircle,
  IconHome,
  IconPlus,
  IconPresentation,
  IconServerCog,
  IconUserCircle,
  IconUsersGroup,
  IconWallet,
} from '@tabler/icons-react'
import { useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, Outlet, NavLink as RouterLink, useMatch, useNavigation } from 'react-router-dom'
import { SignOut } from '../features/auth/SignOut.tsx'
import { UnsentWork } from '../features/editor/UnsentWork.tsx'
import { useNotifications } from '../features/home/use-notifications.ts'
import { CreateDeckDialog, openCreateDialog } from '../features/library/CreateDeckDialog.tsx'
import { Logo } from '../ui/Logo.tsx'
import { useKeptPlace } from '../ui/use-kept-place.ts'
import { useUser } from './guards.tsx'
import classes from './Layout.module.css'
import { Preferences } from './Preferences.tsx'

const MENU = [
  { to: '/', label: 'menu.home', icon: IconHome },
  { to: '/overview', label: 'menu.explore', icon: IconCompass },
  { to: '/library', label: 'menu.library', icon: IconBooks },
  { to: '/groups', label: 'menu.groups', icon: IconUsersGroup },
  { to: '/room', label: 'menu.sessions', icon: IconPresentation },
  { to: '/reports', label: 'menu.reports', icon: IconChartBar },
  { to: '/account', label: 'menu.account', icon: IconUserCircle },
  { to: '/payments', label: 'menu.payments', icon: IconWallet },
  { to: '/operator', label: 'menu.operator', icon: IconServerCog },
  { to: '/help', label: 'menu.help', icon: IconHelpCircle },
] as const

export function Layout() {
  const { t } = useTranslation()
  const user = useUser()
  const isLoadingPage = useNavigation().state === 'loading'
  const inFolder = useMatch('/folder/:id') !== null
  const unread = useNotifications().data?.unreadCount ?? 0
  const [opened, { toggle, close }] = useDisclosure()
  const page = useRef<HTMLDivElement>(null)
  useKeptPlace(page)
  const home = (
    <Link to="/" className={classes.logo} onClick={close}>
      <Logo />
    </Link>
  )
  return (
    <AppShell
      header={{ height: { base: 56, sm: 0 } }}
      navbar={{ width: 248, breakpoint: 'sm', collapsed: { mobile: !opened } }}
      className={classes.shell}
    >
      <AppShell.Header hiddenFrom="sm">
        <Group h="100%" px="md" justify="space-between">
          {home}
          <Burger
            opened={opened}
            onClick={toggle}
            size="sm"
            aria-label={t('menu.open')}
            aria-expanded={opened}
          />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="md" className={classes.navbar} data-opened={opened || undefined}>
        <Group visibleFrom="sm" px="xs" pt="xs" pb="lg">
          {home}
        </Group>
        <Button flex="none" size="md" mb="md" leftSection={<IconPlus size={20} />} onClick={openCreateDialog}>
          {t('menu.create')}
        </Button>
        <Stack gap={2} flex={1}>
          {MENU.filter(({ to }) => user.operator || to !== '/operator').map(({ to, label, icon: Glyph }) => (
            <NavLink
              key={to}
              component={RouterLink}
              to={to}
              active={to === '/library' && inFolder ? true : undefined}
              rightSection={
                to === '/' &&
                unread > 0 && (
                  <Badge size="sm" px={6} aria-hidden>
                    {unread}
                  </Badge>
                )
              }
              label={t(label)}
              leftSection={<Glyph size={20} />}
              onClick={close}
              className={classes.link}
            />
          ))}
        </Stack>
        <Preferences />
        <Divider my="sm" />
        <Group gap="sm" wrap="nowrap" px="xs" pb="xs">
          <Avatar name={user.name} color="accent" aria-hidden />
          <Stack gap={0} miw={0}>
            <Text size="sm" fw={600} truncate>
              {user.name}
            </Text>
            <Text size="xs" c="dimmed" truncate>
              {user.email}
            </Text>
          </Stack>
        </Group>
        <SignOut className={classes.link} />
      </AppShell.Navbar>
      <AppShell.Main>
        <div ref={page} className={classes.page}>
          <UnsentWork />
          <Outlet context={user} />
        </div>
      </AppShell.Main>
      <CreateDeckDialog />
      {/* The editor's and the room's scripts load on first use. */}
      <LoadingOverlay visible={isLoadingPage} pos="fixed" />
    </AppShell>
  )
}
