import { NavLink } from 'react-router-dom'
import classes from './PageTabs.module.css'

/** Tabs that are pages of their own. */
export function PageTabs({ label, tabs }: { label: string; tabs: { to: string; name: string }[] }) {
  return (
    <nav className={classes.tabs} aria-label={label}>
      {tabs.map(({ to, name }) => (
        <NavLink key={to} to={to} end>
          {name}
        </NavLink>
      ))}
    </nav>
  )
}
