import { expect } from 'chai';
import { classFor, Matcher } from '../../../../src/games/hangman/classes/matcher.js';
import { readRegister, withNames } from '../../../../src/games/hangman/classes/register.js';

const pupilsOf = (...names) => names.map((name) => ({ id: name, name }));

describe('A pasted register', () => {
  for (const [how, text] of Object.entries({
    'on lines': '\uFEFFAnn Lee\r\n\r\n  Bo  Ng \r\nZoe\u0308 Cruz\r\n',
    numbered: '1. Ann Lee\n2) Bo Ng\n10 Zoë Cruz',
    'in a sentence': 'Ann Lee, Bo Ng, Zoë Cruz',
    'in two columns': 'Ann\tLee\nBo\tNg\nZoë\tCruz',
    'among other columns': '1\tAnn Lee\tF\t02/03/2018\n2\tBo Ng\tM\t04/05/2018\n3\tZoë Cruz\tF\tz@example.org',
    'under headings': 'No.,First name,Surname,Class name\n1,Ann,Lee,Oak\n2,Bo,Ng,Oak\n3,"Zoë",Cruz,Oak',
    'with the surname first': 'Surname;Forename;Gender\nLee;Ann;Female\nNg;Bo;Male\nCruz;Zoë;Female',
    'with a column of words': 'Ann Lee\tFemale\nBo Ng\tMale\nZoë Cruz\tFemale',
    'under a title': 'Oak class\t\nPrinted today\n\nFirst name\tSurname\nAnn\tLee\nBo\tNg\nZoë\tCruz\n-----',
    'with a stray tab': 'Name,Group\nAnn\tLee,1\nBo Ng,2\nZoë Cruz,1',
    'under one heading': 'Pupil name\nAnn Lee\nBo Ng\nZoë Cruz',
    'under Spanish headings': 'Apellidos;Nombre;Curso\nLee;Ann;A\nNg;Bo;A\nCruz;Zoë;A',
    'under Portuguese headings': 'Sobrenome;Nome\nLee;Ann\nNg;Bo\nCruz;Zoë',
    'under French headings': 'Nom;Prénom\nLee;Ann\nNg;Bo\nCruz;Zoë',
    'under German headings': 'Nachname;Vorname\nLee;Ann\nNg;Bo\nCruz;Zoë',
    'under Arabic headings': 'اسم العائلة\tالاسم الأول\nLee\tAnn\nNg\tBo\nCruz\tZoë',
  }))
    it(`is read ${how}`, () => expect(readRegister(text)).to.eql(['Ann Lee', 'Bo Ng', 'Zoë Cruz']));

  it('keeps a surname before its comma, and a name of two words in its column', () => {
    expect(readRegister('Lee, Ann\nde la Cruz, Zoë')).to.eql(['Lee, Ann', 'de la Cruz, Zoë']);
    expect(readRegister('Mary Jo\tLee\nBo\tNg')).to.eql(['Mary Jo Lee', 'Bo Ng']);
  });

  it('does not take a surname for a heading, or headings for pupils', () => {
    expect(readRegister('Ann\tLee\nBo\tChild\nCy\tRoy')).to.eql(['Ann Lee', 'Bo Child', 'Cy Roy']);
    expect(readRegister('First name,Surname,Gender')).to.eql([]);
  });

  it('is refused, with the cause', () => {
    expect(() => readRegister('Sam\nAnn\nsam')).to.throw('“sam” is there twice');
    expect(() => readRegister('Ann '.repeat(30))).to.throw('too long for a name');
    expect(() => readRegister('Ann\n'.repeat(501))).to.throw('500');
    expect(() => readRegister('"Ann\nBo\nCy')).to.throw('quotation mark');
  });

  it('keeps who is who when it is edited, and loses nobody', () => {
    const before = pupilsOf('Sam', 'Sofia Roy', 'Ann Lee', 'Added Meanwhile');
    const shown = ['Sam', 'Sofia Roy', 'Ann Lee'];
    const after = withNames(before, ['Sophia Roy', 'Sam Jones', 'Ann Green'], shown, (at) => ({
      id: `new ${at}`,
      joinedAt: 7,
    }));
    expect(after).to.eql([
      { id: 'Sofia Roy', name: 'Sophia Roy' },
      { id: 'Sam', name: 'Sam Jones' },
      { id: 'new 2', name: 'Ann Green', joinedAt: 7 },
      { id: 'Ann Lee', name: 'Ann Lee', hasLeft: true },
      before[3],
    ]);
    expect(withNames(after, ['Ann Lee', 'Ann Green'], [], () => ({ id: 'new' })).slice(0, 2)).to.eql([
      before[2],
      after[2],
    ]);
  });
});

describe('A hand-in', () => {
  const PUPILS = pupilsOf('Sam Jones', 'Sam Baker', 'Martin, Zoë', 'Benjamin Cole', 'Ann Lee');
  const WEEK = 7 * 86_400_000;
  const handIn = (name, player, more = {}) => ({ id: name + player, name, player, lesson: 'a', endedAt: 0, ...more });
  const nextWeek = (name, player) => handIn(name, player, { id: 'next', lesson: 'b', endedAt: WEEK });
  const whose = (given, ...earlier) => {
    const { pupil, likely } = new Matcher(PUPILS, earlier).match(given);
    return pupil?.name ?? likely.map(({ name }) => name);
  };

  it('is matched by a name that fits one pupil, and is otherwise in doubt', () => {
    const names = ['zoe', 'Zoe Martin', 'SAM B.', 'Sam', 'Ben', 'Anne', 'Xavier', 'Sam Smith'];
    expect(names.map((name) => whose(handIn(name, 'p')))).to.eql([
      ...['Martin, Zoë', 'Martin, Zoë', 'Sam Baker'],
      ...[['Sam Jones', 'Sam Baker'], ['Benjamin Cole'], ['Ann Lee'], [], ['Sam Jones', 'Sam Baker']],
    ]);
  });

  it('is matched by its player once it has been settled, and by its nickname on another tablet', () => {
    const [sam, ben] = [handIn('Sam', 'p', { pupil: 'Sam Baker' }), handIn('Benji', 'q', { pupil: 'Benjamin Cole' })];
    expect(whose(nextWeek('Sam', 'p'), sam)).to.equal('Sam Baker');
    expect(whose(nextWeek('Sam', 'other'), sam)).to.eql(['Sam Jones', 'Sam Baker']);
    expect(whose(nextWeek('Captain B', 'q'), ben)).to.equal('Benjamin Cole');
    expect(whose(nextWeek('benji', 'other'), ben)).to.equal('Benjamin Cole');
  });

  it('is in doubt when another child has just used its name, but not a week later', () => {
    const first = handIn('Ann', 'p', { pupil: 'Ann Lee' });
    expect([whose(handIn('Ann', 'q'), first), whose(nextWeek('Ann', 'q'), first)]).to.eql([['Ann Lee'], 'Ann Lee']);
  });

  it('stays Ann’s after another child has once played as her', () =>
    expect(whose(nextWeek('Ann', 'p'), handIn('Ann', 'p', { pupil: 'Sam Jones' }))).to.equal('Ann Lee'));

  it('goes to the class that knows its player or its name, and else to the one on view', () => {
    const matchers = new Map([
      ['3A', new Matcher(PUPILS, [])],
      ['3B', new Matcher(pupilsOf('Ann Wu', 'Kai Roy'), [handIn('Ann', 'p', { pupil: 'Ann Wu' })])],
    ]);
    const given = [nextWeek('Ann', 'p'), nextWeek('Ann', 'q'), nextWeek('Kai', 'r'), nextWeek('Xavier', 's')];
    expect(given.map((each) => classFor(each, matchers, '3A'))).to.eql(['3B', '3A', '3B', '3A']);
    expect(given.map((each) => classFor(each, matchers))).to.eql(['3B', undefined, undefined, undefined]);
  });
});
