import type { FixedBoard } from './lessons.ts';

// Chosen by scripts/levels.ts. They are part of edition 2, so none may change.
// prettier-ignore
export const LEVELS: readonly FixedBoard[] = [
  {
    interval: 6, fortune: '423413123131422432314124321144324211432311342423', proven: true,
    picture: ['. . . . #', '. c c . #', '. . . . .', '. c . . c', '# . c . c'],
    solution: 'c5 a3,e4 b3,trigger b3',
  },
  {
    interval: 6, fortune: '424133214324131242313412312234141422313434421321', proven: true,
    picture: ['c . . . #', '. f . . .', '# . . c .', '. . . . c', 'c c . . .'],
    solution: 'a1 c4,d3 b3,e4 b4,trigger b4',
  },
  {
    interval: 6, fortune: '334211244224113323341412224413312413142313234421', proven: true,
    picture: ['# # . c .', 'c . . . .', '. . c . f', '. . . . .', 'c . . c #'],
    solution: 'a2 d3,d5 e2,a5 d2,trigger d2',
  },
  {
    interval: 6, fortune: '341142323214312414142323443132214312134233212144', proven: true,
    picture: ['. . . . . . #', '. . . . c . c', '# . . . . . .', '# . . . . . c', '. . . . . c .', '. . # . c . #', '. # # . . . #'],
    solution: 'g2 e4,e2 d5,g4 e5,e5 d4,trigger d4',
  },
  {
    interval: 6, fortune: '223413143141432243211423421123342213314412324431',
    picture: ['. # . . c c .', '. . . . . . .', '. . . # . . c', '. . . # . . .', '# . . # . c .', '# . . . c . .', '. c . . . . #'],
    solution: 'g3 e3,f5 d2,e6 c2,b7 e2,e2 c3,trigger c3',
  },
  {
    interval: 7, fortune: '411243323241214341313422242133413421321444113223', proven: true,
    picture: ['. f . # #', '. c . . #', 'f . . c .', '# . . c .', '# . f . .'],
    solution: 'b2 c3,a3 c2,c5 b2,trigger b2,trigger c3',
  },
  {
    interval: 7, fortune: '313142423212143424312143332241143322144121433124', proven: true,
    picture: ['f . . # c', '. c . . .', '. . . c .', '# f . . #', '# # . f #'],
    solution: 'e1 c4,b2 c3,b4 b1,d5 b2,trigger b2,trigger c3',
  },
  {
    interval: 7, fortune: '232144133443122122441133131422434243321132441132', proven: true,
    picture: ['# . c f #', '# . . . #', '# . f . #', 'c . . c #', '# # . f #'],
    solution: 'd1 c2,d5 c4,a4 c2,d4 c3,trigger c4,trigger c3',
  },
  {
    interval: 7, fortune: '321142431231424322134431431322412412314342413321',
    picture: ['c . . . # #', '. f f . c .', 'c . . . . .', '. f . # f .', '# . . # . f', '# . . . f .'],
    solution: 'e2 a2,b4 f4,e6 c3,a2 d3,trigger c3,f4 b5,trigger b5,trigger d3',
  },
  {
    interval: 7, fortune: '112243433412241344231213223143414432132142143123',
    picture: ['. f . f . #', 'f . c . # #', '. f . . . .', '# . . f . #', '# . . . c #', '. . c f . #'],
    solution: 'b1 d5,d1 b2,e5 c3,c6 d3,b2 e4,trigger e4,d3 c4,trigger d5,trigger c4',
  },
  {
    interval: 7, fortune: '411232433411342212423314121442331134243224234113', proven: true,
    picture: ['. . c . #', 'w . c . #', '. . . w .', '. w . c .', '# w . . w'],
    solution: 'd4 d1,trigger d1,d3 a3,e5 a4,trigger a4',
  },
  {
    interval: 7, fortune: '243421312132143434312241113243422133124432423141', proven: true,
    picture: ['w w . # #', '. . w . #', 'w w . f .', '. . w . f', '# # . f .'],
    solution: 'd5 e3,c2 a2,a2 c5,trigger c5,e3 d2,trigger d2',
  },
  {
    interval: 7, fortune: '314422134311422324123341413423121242433133442121',
    picture: ['w . . . # #', '. . . . . .', '. w w . . .', '. . . . . w', '. c . c . w', '# . c . # .'],
    solution: 'd5 b6,f4 b1,f5 b2,b2 c6,trigger c6,b6 e2,trigger e2',
  },
  {
    interval: 7, fortune: '433224113134122413341422331214242243413142423131',
    picture: ['# . w w . f', '# . . . w .', '. w . . f .', '. . . . f .', '# . w . . #', '# . w . . #'],
    solution: 'b3 d3,c5 d4,c6 d2,d2 a3,trigger a3,f1 e5,trigger e5',
  },
  {
    interval: 7, fortune: '233411242413134223442311434212133243411244231312',
    picture: ['w . . . # #', '. . w . # w', 'f . . . . .', '. . . w f f', '. w . . . .', '# . . w # #'],
    solution: 'f2 c3,d6 c5,a1 c4,c4 c6,trigger c6,a3 f3,f3 f2,trigger f2',
  },
  {
    interval: 6, fortune: '112443233342124141432213331442212231434112423314', proven: true,
    picture: ['l . f . #', '. l . . l', '. l . . c', '# # # l .', 'c . . l f'],
    solution: 'e2 d3,trigger d3,a5 d3,d3 c2,trigger c2',
  },
  {
    interval: 6, fortune: '123124344321321443131422233421143122314433214214', proven: true,
    picture: ['# # . . #', '. . l . .', 'c . . f l', '. l l . c', 'l f . # .'],
    solution: 'c2 b3,trigger b3,e4 b3,d3 c4,trigger c4,b3 c1,trigger c1',
  },
  {
    interval: 6, fortune: '132414231313242423314412434212311232431433142412',
    picture: ['# # . . . l', '. . l . . .', '. c . . f .', 'l . . . l .', '. . f . . #', '. . c . l .'],
    solution: 'f1 d5,c2 e5,trigger e5,e3 e5,trigger e5,e4 a3,c6 a2,trigger a2',
  },
  {
    interval: 6, fortune: '322113442424311341332142233114241341234244321213',
    picture: ['c . # # . #', '. . . l . #', '. l . . . #', 'l . . f l .', '# . c . . f', '# . l . . l'],
    solution: 'd2 a3,trigger a3,a2 e6,c6 e5,trigger e5,a4 f4,a1 e5,trigger f4,e5 c3,trigger c3',
  },
  {
    interval: 6, fortune: '331412244234121324113243114224331213243412342431',
    picture: ['. l . . . c c', '. . . l . . .', '. f . . . # #', '. . . . l # .', '. . f . . . .', '# . . l . . l', '# . l . . # .'],
    solution: 'b1 d3,g6 d5,c7 d4,trigger d4,f1 c2,g1 c3,d6 c4,c3 d4,trigger c4,trigger d4',
  },
  {
    interval: 6, fortune: '122343143131242413422341142234311144332242134123', proven: true,
    picture: ['l c . c #', 'l . w . #', '. . . . #', '# # . w .', '# . f . f'],
    solution: 'd4 c1,c5 b2,e5 c3,trigger c3',
  },
  {
    interval: 6, fortune: '112344233421124323141243433112421432342143242311', proven: true,
    picture: ['# . c . .', '. w . . .', '. . . l .', 'f . c . .', '. f . # .'],
    solution: 'b2 e4,a4 d4,trigger d4,c1 d4,d4 b1,trigger b1',
  },
  {
    interval: 6, fortune: '314422311231244324321134234132412324143134243211',
    picture: ['. l . . . #', 'w . l c c .', '. . . . . #', '# . . w . #', '# . f . . #', '# . . f . .'],
    solution: 'b1 b4,e2 c4,d6 b2,b2 b5,trigger b5,c4 d3,trigger d3',
  },
  {
    interval: 6, fortune: '132243413123421442423113341432212144213323142314',
    picture: ['. # . l . #', '. # . l . #', 'c . w . f .', '. . w # . f', '# # # # . .', '. # . . c .'],
    solution: 'c4 f6,d1 f5,a3 d3,f5 d2,trigger d2,trigger d3,e3 c2,c2 b5,trigger b5',
  },
  {
    interval: 6, fortune: '231434214243112312233441311243423134421221341243',
    picture: ['. . . l . . .', '# . c . . . f', '# . . . . w .', '# . . w . . .', '. . l . . . #', '. c . . . . .', '. . # . . f .'],
    solution: 'd1 d3,g2 c3,f3 b5,f7 b4,trigger b4,c3 e7,trigger e7,b3 e7,e7 b1,trigger b1',
  },
  {
    interval: 3, fortune: '413123241224143324143231132132443244213142241331', proven: true,
    picture: ['. c f # #', '# . . # .', '# # . . f', '. . . . .', 'c f c c .'],
    solution: 'e3 c2,b5 b2,trigger b2,b1 b5,b5 c3,trigger c3',
  },
  {
    interval: 3, fortune: '233144213132124432124431311342244312213424234131',
    picture: ['# . . . . c', '# # . . . .', '. . . f . .', 'f . c . . #', '. . . f . #', '. c . . c #'],
    solution: 'a4 d4,d4 e5,trigger e5,f1 b4,e6 b5,b5 c1,trigger c1',
  },
  {
    interval: 3, fortune: '412412332414132334432211214142334232134121233441',
    picture: ['f . . . # #', 'f . . c . .', '. f . . . .', '. . . . . .', '# c . . . .', '# . . c . c'],
    solution: 'b3 b1,b1 b6,trigger b6,d2 d5,f6 c5,c5 d2,trigger d2',
  },
  {
    interval: 3, fortune: '313422412432311413342412313442121244332134321214',
    picture: ['c . f . # #', '. f . . . f', '. . f . c .', '. . . . . .', '# # # . . c', 'f . . f . .'],
    solution: 'f2 b3,b3 b4,trigger b4,a1 d2,f5 d3,a6 c3,d6 c2,trigger c2,trigger d3',
  },
  {
    interval: 3, fortune: '214341234312132413142243214331241332442134321412',
    picture: ['. . # # . . .', '. f . . f c .', '. . . . . . c', '. . f . . . .', 'c . . . # # #', '. f f . . . .', '. . . . . . f'],
    solution: 'b2 d6,d6 f4,trigger f4,a5 f3,e2 b4,g7 b3,b3 f2,trigger f2,f3 b3,trigger b3',
  },
  {
    interval: 3, fortune: '131242342143341244112233424113234223314122431143', proven: true,
    picture: ['c l w # #', 'c . . l f', 'w . # . .', '. f . . #', '# # . c #'],
    solution: 'b4 c2,c2 d3,trigger d3,d5 c2,c2 b4,trigger b4',
  },
  {
    interval: 3, fortune: '244313213212414322334114213432143212344141433212',
    picture: ['. w . . # .', '. c . . # .', '# l l . . c', '. . . c . .', 'f . # . w .', '. . # . . f'],
    solution: 'a5 e4,f6 c4,trigger c4,f3 d3,b4 d2,d2 e2,trigger e2',
  },
  {
    interval: 3, fortune: '342321144423231121312443114323424312314224411233',
    picture: ['w . l . . c', '. . . . . w', '. f . . f .', '# . l . . #', '# . . . # #', '# . . c . .'],
    solution: 'c1 e2,a1 c3,d6 d3,trigger e2,d3 c4,trigger c4,e1 d3,d3 e5,trigger e5',
  },
  {
    interval: 3, fortune: '314213424341221332411342134322144133214232342411',
    picture: ['# . . c . . .', '# . w . . . .', '. f . . l . .', '. . . . . # #', '. . c . . . #', 'l . . . . . .', '. c f . . w .'],
    solution: 'c2 b6,b6 f5,trigger f5,b3 f5,f5 b3,trigger b3,d1 b3,e3 a2,a2 b2,trigger b2',
  },
  {
    interval: 3, fortune: '133424214224311321342341132213441213234443312421',
    picture: ['# . . . c . .', '. . l . . . .', '. . . . l . #', 'c . f . . . #', '. . w . . w .', '. . . . . . .', 'f . . # # . .'],
    solution: 'e1 c3,a4 e4,a7 e5,e5 b2,trigger b2,c3 e5,trigger e5,b1 f4,d5 e3,e3 f1,trigger f1',
  },
  {
    interval: 5, fortune: '324123413244121333224114433212412314423134234112',
    picture: ['# . f . . # #', '. . . . . . .', '. l . . l . .', '. l . l . . .', 'l . . c . . l', '. . . . f . #', 'c . . . . . #'],
    solution: 'g5 c5,e3 c6,a5 c4,trigger c4,a7 f4,c1 d5,c2 e5,trigger e5,f4 d4,trigger d4',
  },
  {
    interval: 5, fortune: '232314143344221132341241413132243112442311223344',
    picture: ['# . l . . . #', '# . . . l . .', '. c l . . f .', '. . . l . . .', '. . . . . . .', 'f l c . . . l', '. . . . # # .'],
    solution: 'c1 e3,g6 f4,c3 e5,b6 e4,trigger e4,c6 c2,e2 c3,a6 e4,c3 d4,trigger e4,trigger d4',
  },
  {
    interval: 5, fortune: '422113341231244334234211114343223211324424324311',
    picture: ['# f . . . # .', '. . w w . . .', '. . . . . . w', '. c . w . c .', 'f . . . . w .', '. . . w . # .', '. c . . f # #'],
    solution: 'f5 c4,g3 b3,d6 c3,c3 c1,trigger c1,e7 b5,b1 c5,b4 e4,b7 d4,trigger c5,d4 e5,trigger e5',
  },
  {
    interval: 5, fortune: '314214234323142124121343224143311234413221434213',
    picture: ['# . . # # # .', '. . w . . c .', '. f . . . . w', '. . . w w . .', 'c . w . . . #', '. f . # . w .', '# . c # # . f'],
    solution: 'g3 c3,f6 c4,c4 c1,trigger c1,c7 b4,f2 b5,b6 c3,g7 c4,c4 b6,trigger b6,b5 e5,trigger e5',
  },
  {
    interval: 5, fortune: '322131442314431231442132241124332313424113423412',
    picture: ['# . . . . # #', '# # l . c . l', '. . f . . c .', 'l . # # . f .', '. l . # . . .', '# . . l . . l', '# # . # # . .'],
    solution: 'g2 e6,c2 f6,trigger f6,c3 f6,g6 e3,a4 g5,b5 g4,f6 f3,trigger f3,g4 g3,trigger g3,g2 e4,trigger e4,e3 d4,trigger d4',
  },
];
