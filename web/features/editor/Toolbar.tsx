import { Button, Divider, Group, Menu } from '@mantine/core'
import { IconChevronDown } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { typeOf } from '#schema/slide-types/registry.ts'
import { FormulaButton } from '../../elements/formula/FormulaButton.tsx'
import { FormulaPreview } from '../../elements/formula/FormulaPreview.tsx'
import { ELEMENT_VIEWS } from '../../elements/registry.ts'
import { TextTools } from '../../elements/text/TextTools.tsx'
import { AiMenu } from '../ai/AiMenu.tsx'
import { ActionButton } from './actions/ActionButton.tsx'
import classes from './Editor.module.css'
import { AddSlideMenu } from './strip/AddSlideMenu.tsx'
import { useSlide, useView, useWorkbench, useWritable } from './use-workbench.ts'

const ZOOMS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3]

function Zoom() {
  const { t } = useTranslation()
  const { view } = useWorkbench()
  const percent = useView(({ scale }) => Math.round(scale * 100))
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          c="var(--mantine-color-text)"
          size="compact-sm"
          fw={500}
          aria-label={t('canvas.zoom', { percent })}
          rightSection={<IconChevronDown size={14} />}
        >
          {percent}%
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => view.setState({ zoom: null })}>{t('actions.zoomToFit')}</Menu.Item>
        {ZOOMS.map((zoom) => (
          <Menu.Item key={zoom} onClick={() => view.setState({ zoom })}>
            {zoom * 100}%
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}

export function Toolbar() {
  const { t } = useTranslation()
  const writable = useWritable()
  const isZoomable = useSlide((slide) => Boolean(slide && typeOf(slide).freeform))
  return (
    <div className={classes.toolbar}>
      {writable && (
        <>
          <AddSlideMenu />
          <AiMenu />
          <ActionButton id="undo" />
          <ActionButton id="redo" />
          <Group gap={0} wrap="nowrap" className={classes.insert} role="group" aria-label={t('insert.title')}>
            <Divider orientation="vertical" m={6} />
            {Object.entries(ELEMENT_VIEWS).map(([kind, { Insert }]) => Insert && <Insert key={kind} />)}
            <FormulaButton />
          </Group>
          <FormulaPreview />
          <TextTools />
        </>
      )}
      <Group gap={0} ml="auto" wrap="nowrap" className={classes.zoom}>
        {isZoomable && <Zoom />}
      </Group>
    </div>
  )
}
