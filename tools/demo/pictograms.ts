import * as icons from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

/** The course's own pictogram, then two small ones that hint at its lessons. */
type Pictograms = [LucideIcon, LucideIcon, LucideIcon];

const PICTOGRAMS: Record<string, Pictograms> = {
  'python-3-basics': [icons.SquareTerminal, icons.Braces, icons.Repeat],
  'web-design-and-development': [icons.PanelsTopLeft, icons.CodeXml, icons.Smartphone],
  'git-for-teams': [icons.GitBranch, icons.GitMerge, icons.History],
  'rest-apis-with-nodejs': [icons.Server, icons.KeyRound, icons.ArrowLeftRight],
  'automated-testing-with-pytest': [icons.FlaskConical, icons.Bug, icons.ListChecks],
  'user-interface-design': [icons.TabletSmartphone, icons.MousePointer2, icons.ToggleRight],
  'brand-identity-design': [icons.SwatchBook, icons.Shapes, icons.Pipette],
  'arabic-typography': [icons.PenTool, icons.TextAlignEnd, icons.Ruler],
  'product-photography': [icons.Camera, icons.Sun, icons.Crop],
  'digital-marketing-plan': [icons.Megaphone, icons.Users, icons.Route],
  'search-engine-optimization': [icons.ScanSearch, icons.Link, icons.Globe],
  'arabic-copywriting': [icons.NotebookPen, icons.Quote, icons.Lightbulb],
  'paid-campaign-analytics': [icons.Target, icons.Funnel, icons.MousePointerClick],
  'validate-your-startup-idea': [icons.Rocket, icons.Lightbulb, icons.Store],
  'project-management-essentials': [icons.ClipboardList, icons.CalendarDays, icons.Flag],
  'small-business-finance': [icons.Wallet, icons.Coins, icons.Calculator],
  'negotiation-skills': [icons.Handshake, icons.Scale, icons.Signature],
  'everyday-english': [icons.MessagesSquare, icons.Mic, icons.Coffee],
  'business-english-writing': [icons.MailOpen, icons.BriefcaseBusiness, icons.Send],
  'arabic-writing-essentials': [icons.BookOpenCheck, icons.Feather, icons.Eraser],
  'spanish-for-travel': [icons.Plane, icons.MapPin, icons.Luggage],
  'data-analysis-with-excel': [icons.ChartColumnBig, icons.Table2, icons.Sigma],
  'sql-for-analysts': [icons.Database, icons.Funnel, icons.Blend],
  'machine-learning-foundations': [icons.BrainCircuit, icons.ChartScatter, icons.Network],
  'aptitude-test': [icons.DraftingCompass, icons.Timer, icons.ListChecks],
  'generative-ai-at-work': [icons.BotMessageSquare, icons.Sparkles, icons.FileText],
};

export function pictogramsOf(slug: string): Pictograms {
  const pictograms = PICTOGRAMS[slug];
  if (!pictograms) throw new Error(`Add pictograms for "${slug}" to tools/demo/pictograms.ts`);
  return pictograms;
}

/** SVG markup centred on the origin. */
export function drawIcon(icon: LucideIcon, size: number, color: string, strokeWidth: number): string {
  return renderToStaticMarkup(createElement(icon, { x: -size / 2, y: -size / 2, size, color, strokeWidth }));
}
