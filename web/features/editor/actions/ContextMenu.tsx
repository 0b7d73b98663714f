import { Box, Menu, Text } from '@mantine/core'
import { IconLayoutAlignCenter, IconStack2 } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { viewsOf } from '../../../elements/registry.ts'
import { useSelected, useView, useWorkbench } from '../use-workbench.ts'
import { focusCanvas } from '../workbench.ts'
import { isEnabled } from './action.ts'
import { ALIGN_ACTIONS, ORDER_ACTIONS } from './elements.ts'
import { keysText } from './keys.ts'
import { ACTIONS, type ActionId } from './registry.ts'

/** Those of the actions that can be done now. */
function Items({ ids }: { ids: readonly ActionId[] }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return ids
    .filter((id) => isEnabled(ACTIONS[id], bench))
    .map((id) => {
      const { icon: Glyph, keys, run } = ACTIONS[id]
      return (
        <Menu.Item
          key={id}
          py={5}
          leftSection={Glyph ? <Glyph size={16} /> : <Box w={16} />}
          rightSection={
            <Text span size="xs" c="dimmed" ml="md" aria-hidden visibleFrom="sm">
              {keysText(keys)}
            </Text>
          }
          onClick={() => run(bench)}
        >
          {t(`actions.${id}`)}
        </Menu.Item>
      )
    })
}

function Section({ ids }: { ids: readonly ActionId[] }) {
  const bench = useWorkbench()
  return (
    ids.some((id) => isEnabled(ACTIONS[id], bench)) && (
      <>
        <Menu.Divider />
        <Items ids={ids} />
      </>
    )
  )
}

function Submenu({ label, icon, ids }: { label: string; icon: ReactNode; ids: readonly ActionId[] }) {
  const bench = useWorkbench()
  return (
    ids.some((id) => isEnabled(ACTIONS[id], bench)) && (
      <Menu.Sub>
        <Menu.Sub.Target>
          <Menu.Sub.Item py={5} leftSection={icon}>
            {label}
          </Menu.Sub.Item>
        </Menu.Sub.Target>
        <Menu.Sub.Dropdown>
          <Items ids={ids} />
        </Menu.Sub.Dropdown>
      </Menu.Sub>
    )
  )
}

/** Within an element's content the menu is about that content. */
function ContentItems() {
  const [element] = useSelected()
  const Own = element && viewsOf(element).MenuItems
  return Own && <Own element={element} />
}

export function ContextMenu() {
  const { t } = useTranslation()
  const { view } = useWorkbench()
  const menu = useView((now) => now.menu)
  if (!menu) return null

  function close(): void {
    view.setState({ menu: null })
    const { editing, textEditor } = view.getState()
    if (menu?.of !== 'slides' && !editing) focusCanvas()
    textEditor?.view.focus()
  }

  return (
    <Menu
      key={`${menu.x} ${menu.y}`}
      opened
      onChange={close}
      position="right-start"
      offset={2}
      returnFocus={false}
      middlewares={{ flip: true, shift: { crossAxis: true } }}
    >
      <Menu.Target>
        <Box
          component="button"
          pos="fixed"
          left={menu.x}
          top={menu.y}
          w={0}
          h={0}
          p={0}
          bd={0}
          tabIndex={-1}
          aria-label={t('menu.open')}
        />
      </Menu.Target>
      <Menu.Dropdown onContextMenu={(event) => event.preventDefault()}>
        {menu.of === 'content' ? (
          <ContentItems />
        ) : menu.of === 'slides' ? (
          <>
            <Items ids={['cut', 'copy', 'paste', 'duplicateSlides', 'deleteSlides']} />
            <Section ids={['moveEarlier', 'moveLater']} />
            <Section ids={['hideSlides', 'showSlides', 'addSection', 'comment']} />
          </>
        ) : (
          <>
            <Items ids={['cut', 'copy', 'paste', 'duplicate', 'delete', 'selectAll']} />
            <Submenu label={t('canvas.order')} icon={<IconStack2 size={16} />} ids={ORDER_ACTIONS} />
            <Submenu
              label={t('canvas.align')}
              icon={<IconLayoutAlignCenter size={16} />}
              ids={ALIGN_ACTIONS}
            />
            <Section ids={['group', 'ungroup', 'link', 'lock', 'unlock', 'hide']} />
          </>
        )}
      </Menu.Dropdown>
    </Menu>
  )
}
