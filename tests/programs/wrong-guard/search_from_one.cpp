// expect: wrong-answer horse-cell-free wrong-guard too-slow --time-limit 0.3 | steps: 8:marks 19:marks 20:counts
// fault: mark count
#include<iostream>
using namespace std;
int n,m,x,y,s;
int c[30][30];
void biao(int p,int q){
	if(p>0&&q>0&&p<=n&&q<=m) c[p][q]=1;
}
void zou(int p,int q){
	if(p>n||q>m||c[p][q]) return;
	if(p==n&&q==m) s++;
	zou(p,q+1);
	zou(p+1,q);
}
int main(){
	cin>>n>>m>>x>>y;
	biao(x+1,y+2);biao(x+1,y-2);biao(x-1,y+2);biao(x-1,y-2);
	biao(x+2,y+1);biao(x+2,y-1);biao(x-2,y+1);biao(x-2,y-1);
	zou(0,0);
	cout<<s;
}
